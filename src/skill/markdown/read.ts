import { firstFenceFault, type FenceFault } from './fences.js';
import { outlineOf, type Outline } from './outline.js';
import { parseMarkdown } from './parse.js';
import type { ParseOptions } from './tokenizer.js';

/** Each repair parses the file again, so a long file gets fewer. */
const MOST_REPAIRS = 40;
const MOST_CHARACTERS_REPARSED = 800_000;

/**
 * The outline of the lines after `frontmatterEnd`, with broken fences read as they were meant. One
 * such fence turns the rest of a file inside out, and every rule would report what follows from it.
 */
export function readOutline(
  lines: readonly string[],
  frontmatterEnd: number,
  options?: ParseOptions,
): Outline {
  const parse = (text: readonly string[], how?: ParseOptions) => {
    const tree = parseMarkdown(text.slice(frontmatterEnd).join('\n'), frontmatterEnd + 1, how);
    return outlineOf(tree, frontmatterEnd + 1, lines.length);
  };
  const asWritten = parse(lines, options);
  if (!firstFenceFault(lines, asWritten.codeBlocks, 1)) return asWritten;

  const mended = [...lines];
  const faults: FenceFault[] = [];
  const most = Math.min(MOST_REPAIRS, MOST_CHARACTERS_REPARSED / lines.join('\n').length);
  let openers: Set<number> | undefined;
  while (faults.length < most) {
    // A page takes a fence just below a tag for HTML, but an agent does not.
    const { codeBlocks } = parse(mended, { htmlBlocks: false });
    const fault = firstFenceFault(mended, codeBlocks, (faults.at(-1)?.line ?? 0) + 1);
    openers ??= new Set(codeBlocks.map(({ line }) => line));
    if (fault)
      faults.push(isSafeAlone(fault, lines, openers) ? fault : { ...fault, edit: undefined });
    if (!fault?.inPlace) break;
    const { line, text } = fault.inPlace;
    text.split('\n').forEach((each, index) => (mended[line - 1 + index] = each));
  }
  return faults.length > 0 ? { ...parse(mended, options), fenceFaults: faults } : asWritten;
}

/**
 * An edit is applied while the faults above it remain, so its block must open there as the file is
 * written. A fence that names a language closes nothing, so the block around it can always be closed.
 */
function isSafeAlone(
  { kind, line }: FenceFault,
  lines: readonly string[],
  openers: ReadonlySet<number>,
): boolean {
  return openers.has(line) || (kind === 'unclosed' && /\w$/.test(lines[line - 1] ?? ''));
}
