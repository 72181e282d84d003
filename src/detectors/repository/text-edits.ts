import { lineNumberAt, lineStartsOf } from '../../analysis/lines.js';
import type { TextRange } from '../../analysis/manifests/parse.js';
import type { Fix } from '../../skill/edits.js';
import type { TextFile } from '../../skill/skill.js';

/** A minified manifest is one line, and each fix would hold a copy of it. */
const LONGEST_FIXED_TEXT = 10_000;

export function placeIn(file: TextFile, offset: number): { path: string; line: number } {
  return { path: file.path, line: lineNumberAt(file, offset) };
}

export function sourceOf({ text }: TextFile, { offset, length }: TextRange): string {
  return text.slice(offset, offset + length);
}

/** The fix that replaces a part of a file, as the whole lines that hold it. */
export function replacing(
  file: TextFile,
  { offset, length }: TextRange,
  replacement: string,
  { safe = false } = {},
): Fix | undefined {
  const [line, endLine] = [lineNumberAt(file, offset), lineNumberAt(file, offset + length)];
  const start = lineStartsOf(file)[line - 1] ?? 0;
  const end = (lineStartsOf(file)[endLine] ?? file.text.length + 1) - 1;
  if (end - start > LONGEST_FIXED_TEXT) return undefined;
  const text = file.text.slice(start, offset) + replacement + file.text.slice(offset + length, end);
  return { line, endLine, text, safe };
}

/** The fix that takes one of several items, or fields, out of a JSON list or object. */
export function removing(
  file: TextFile,
  siblings: readonly (TextRange & { key?: TextRange })[],
  index: number,
): Fix | undefined {
  const startOf = ({ key, offset }: (typeof siblings)[number]) => key?.offset ?? offset;
  const endOf = ({ offset, length }: TextRange) => offset + length;
  const [before, item, after] = [siblings[index - 1], siblings[index], siblings[index + 1]];
  if (!item) return undefined;
  const between = (start: number, end: number) =>
    replacing(file, { offset: start, length: end - start }, '');
  if (after) return between(startOf(item), startOf(after));
  return before && between(endOf(before), endOf(item));
}
