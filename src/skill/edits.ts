/** Replaces whole lines, as a GitHub suggestion does. Empty text deletes them. */
export interface LineEdit {
  line: number;
  endLine: number;
  text: string;
}

export interface Fix extends LineEdit {
  /** Whether the edit keeps the meaning. Reworded prose never does. */
  safe: boolean;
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
 * ending of those they replace. A byte order mark is part of line 1. Overlapping edits are skipped.
 */
export function applyEdits(original: string, edits: readonly LineEdit[]): string {
  const lines = original.split(/(?<=\n|\r(?!\n))/);
  const endingOf = (line = '') => /\r\n$|[\r\n]$/.exec(line.slice(-2))?.[0] ?? '';
  for (const { line, endLine, text } of withoutOverlaps(edits)) {
    const between = endingOf(lines[line - 1]) || endingOf(lines[0]) || '\n';
    const replacement = text && text.split('\n').join(between) + endingOf(lines[endLine - 1]);
    lines.fill('', line - 1, endLine)[line - 1] = replacement;
  }
  return lines.join('');
}
