/** A key at the left margin with the lines below it, found without parsing. */
export interface Entry {
  /** Undefined for what stands before the first key. */
  key: string | undefined;
  line: number;
  /** Without the blank lines and comments that follow it. */
  lines: string[];
}

const KEY = /^([\p{L}_][\p{L}\p{N}_.-]*):(?=[ \t]|$)|^(name|description)(?=[:：])/u;
const STRAY_KEY = /^\s+(name|description|license|compatibility|metadata|allowed-tools):(?:\s|$)/;
const FINISHED = /^[^:]*: +(?:[\p{L}\p{N}]|(["']).*\1$)/u;

export function keyOf(line: string): string | undefined {
  const match = KEY.exec(line);
  return match?.[1] ?? match?.[2];
}

export function isBlankOrMarginComment(line: string): boolean {
  return !line.trim() || line.startsWith('#');
}

/** A well-known key that is indented below a finished value belongs at the margin. */
function strayKeyOf(line: string, above: Entry | undefined): string | undefined {
  const isFinished = above?.key && above.lines.length === 1 && FINISHED.test(above.lines[0] ?? '');
  return isFinished ? STRAY_KEY.exec(line)?.[1] : undefined;
}

export function entriesOf(lines: readonly string[], firstLine: number): Entry[] {
  const entries: Entry[] = [];
  let end = 0;
  lines.forEach((text, index) => {
    if (isBlankOrMarginComment(text)) return;
    const open = entries.at(-1);
    const key = keyOf(text) ?? strayKeyOf(text, open);
    if (key === undefined && open) for (; end <= index; end++) open.lines.push(lines[end] ?? '');
    else entries.push({ key, line: firstLine + index, lines: [text] });
    end = index + 1;
  });
  return entries;
}
