import { takeUntil } from '../../util/collections.js';
import { formatNumber } from '../../util/text.js';
import { lineFix } from '../edits.js';
import { LIMITS, Refusal } from '../limits.js';
import { keyOf } from './entries.js';
import { parseYaml, type ParsedYaml } from './parse.js';
import { splitFrontmatter } from './split.js';
import type { FrontmatterProblem } from './types.js';

export interface FrontmatterBlock {
  /** Empty when there is nothing that may be read. */
  yaml: string;
  parsed: ParsedYaml;
  /** The line that the YAML starts on. */
  line: number;
  endLine: number;
  problems: FrontmatterProblem[];
}

/** How far to look for a fence or a key that is out of place. */
export const NEARBY_LINES = 60;
export const NEAR_FENCE = /^[\s\p{Cf}]*(?:-{2,}|[–—][-–—]*|\.{3})[\s\p{Cf}]*$/u;
export const REQUIRED_KEY = /^(?:name|description):/;
export const NOT_EXACT =
  'is not exactly `---`, so agents may see no frontmatter. Write three hyphens alone on the line, with nothing before them.';

/**
 * Finds where the frontmatter ends, and what is wrong with its closing fence. `start` is the index
 * of the first line of YAML, which is also the line number of the opening fence.
 */
export function closeBlock(
  lines: readonly string[],
  start: number,
  problems: FrontmatterProblem[],
): FrontmatterBlock {
  const yamlTo = (end: number) => lines.slice(start, end).join('\n');
  const blockTo = (end: number, endLine: number, problem: FrontmatterProblem): FrontmatterBlock => {
    const yaml = yamlTo(end);
    checkSize(yaml);
    const parsed = parseYaml(yaml, start + 1);
    return { yaml, parsed, line: start + 1, endLine, problems: [...problems, problem] };
  };
  // A missing or misplaced opening fence is already among the problems.
  const split = splitFrontmatter(`---\n${yamlTo(lines.length)}`, start);
  const fence = split ? split.endLine - 1 : lines.length;
  const stop = endOfFields(lines, start, fence);
  // Without its closing fence, a block runs on to the first horizontal rule of the body.
  if (split && (stop === fence || !split.parsed.fault)) {
    checkSize(split.yaml);
    return { ...split, line: start + 1, problems };
  }

  // The fence may lie beyond the lines that were searched.
  if (stop === lines.length) checkSize(yamlTo(stop));
  const stopLine = lines[stop] ?? '';
  if (NEAR_FENCE.test(stopLine) || stopLine.startsWith('---')) {
    const rest = NEAR_FENCE.test(stopLine) ? '' : stopLine.replace(/^-+\s*/, '\n');
    const detail = `The closing fence ${NOT_EXACT}`;
    return blockTo(stop, stop + 1, problemOnLine('unclosed', stop + 1, detail, `---${rest}`));
  }
  const last = lines.findLastIndex((line, index) => index < stop && line.trim()) + 1;
  const detail = 'The frontmatter is never closed. Put a `---` line after its last field.';
  if (last <= start || !lines.slice(start, last).some(keyOf))
    return unreadableBlock('unclosed', 0, detail);
  const closed = `${lines[last - 1] ?? ''}\n---`;
  // After a blank line, `Note: …` may be the body's first words and not a field.
  const isCertain = lines.slice(start, last).every((line) => line.trim());
  const problem = problemOnLine('unclosed', last, detail, closed, isCertain);
  return blockTo(last, last, { ...problem, line: Math.max(start, 1) });
}

/** The index of the first line that looks like a fence or the body, or else `limit`. */
function endOfFields(lines: readonly string[], start: number, limit: number): number {
  const hasFence = limit < lines.length;
  for (let index = start; index < limit; index++) {
    const line = lines[index] ?? '';
    if (line.startsWith('---')) return index;
    if (NEAR_FENCE.test(line) && !(hasFence && /^\s{2}/.test(line))) return index;
    const isHeading = /^#{1,6} /.test(line) && !keyOf(lines[index + 1] ?? '');
    const isProse = !hasFence && lines[index - 1] === '' && /^[^\s#]/.test(line) && !keyOf(line);
    if (index > start && (isProse || (isHeading && !hasRequiredKeyAhead(lines, index, limit))))
      return index;
  }
  return limit;
}

/** A `#` line with `name` or `description` still to come is a comment, not the body's heading. */
function hasRequiredKeyAhead(lines: readonly string[], from: number, limit: number): boolean {
  const near = lines.slice(from, Math.min(limit, from + NEARBY_LINES));
  return takeUntil(near, (line) => line.startsWith('```')).some((line) => REQUIRED_KEY.test(line));
}

function checkSize(yaml: string): void {
  if (Buffer.byteLength(yaml) <= LIMITS.frontmatterBytes) return;
  const limit = formatNumber(LIMITS.frontmatterBytes / 1024);
  throw new Refusal(`The frontmatter is over the limit of ${limit} KiB. Move text to the body.`, 1);
}

export function problemOnLine(
  kind: FrontmatterProblem['kind'],
  line: number,
  detail: string,
  text: string,
  safe = true,
): FrontmatterProblem {
  return { kind, line, endLine: line, detail, repair: lineFix(line, text, safe) };
}

export function unreadableBlock(
  kind: FrontmatterProblem['kind'],
  endLine: number,
  detail: string,
): FrontmatterBlock {
  const problems = [{ kind, line: 1, endLine: 1, detail, hidesFields: true }];
  return { yaml: '', parsed: { fields: [] }, line: 1, endLine, problems };
}
