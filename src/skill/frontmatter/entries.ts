/** A key at the left margin with the lines below it, found without parsing. */
export interface Entry {
  /** Undefined for what stands before the first key. */
  key: string | undefined;
  line: number;
  /** Without the blank lines and comments that follow it. */
  lines: string[];
}

const KEY = /^([\p{L}_][\p{L}\p{N}_.-]*):(?=[ \t]|$)|^(name|description)(?=[:：])/u;

export function keyOf(line: string): string | undefined {
  const match = KEY.exec(line);
  return match?.[1] ?? match?.[2];
}

export function entriesOf(lines: readonly string[], firstLine: number): Entry[] {
  const entries: Entry[] = [];
  let end = 0;
  lines.forEach((text, index) => {
    if (!text.trim() || text.startsWith('#')) return;
    const key = keyOf(text);
    const open = entries.at(-1);
    if (key === undefined && open) open.lines.push(...lines.slice(end, index + 1));
    else entries.push({ key, line: firstLine + index, lines: [text] });
    end = index + 1;
  });
  return entries;
}
