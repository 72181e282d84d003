/** Replaces whole lines, as a GitHub suggestion does. Empty text deletes them. */
export interface LineEdit {
  line: number;
  endLine: number;
  text: string;
}

export interface Fix extends LineEdit {
  /** Whether no reading of the file changes. A guess, a new name or reworded prose is not safe. */
  safe: boolean;
}

export function asFix(edit: LineEdit | undefined, safe: boolean): Fix | undefined {
  return edit && { ...edit, safe };
}

/** The fix that replaces one line. */
export function lineFix(line: number, text: string, safe = false): Fix {
  return { line, endLine: line, text, safe };
}

/** The edits that do not overlap an earlier one in the list. */
export function withoutOverlaps<Edit extends LineEdit>(edits: readonly Edit[]): Edit[] {
  const taken = new Set<number>();
  return edits.filter(({ line, endLine }) => {
    for (let each = line; each <= endLine; each++) if (taken.has(each)) return false;
    for (let each = line; each <= endLine; each++) taken.add(each);
    return true;
  });
}

/**
 * Applies edits to a file as it was saved: other lines keep their bytes, and new lines take the
 * endings of those they replace. A byte order mark is part of line 1. Overlapping edits are skipped.
 */
export function applyEdits(original: string, edits: readonly LineEdit[]): string {
  const lines: string[] = original.match(/[^\r\n]+(?:\r\n?|\n)?|\r\n?|\n/g) ?? [''];
  const usual = endingOf(lines[0]) || '\n';
  const lastEnding = endingOf(lines.at(-1));
  for (const { line, endLine, text } of withoutOverlaps(edits)) {
    const endings = lines.slice(line - 1, endLine).map(endingOf);
    const written = text ? text.split('\n') : [];
    const endingAt = (index: number) =>
      index === written.length - 1
        ? (endings.at(-1) ?? '')
        : (endings[index] ?? endings.at(-1) ?? '') || usual;
    const replacement = written.map((each, index) => each + endingAt(index)).join('');
    lines.fill('', line - 1, endLine)[line - 1] = replacement;
  }
  const edited = lines.join('');
  // Deleting the last line must not give a final newline to a file that had none.
  const gained = !lastEnding && lines.at(-1) === '' ? endingOf(edited) : '';
  return edited.slice(0, edited.length - gained.length);
}

function endingOf(line = ''): string {
  return /\r\n$|[\r\n]$/.exec(line.slice(-2))?.[0] ?? '';
}
