import { formatNumber, plural, quote } from '../../text.js';
import { LIMITS, Refusal } from '../limits.js';
import { keyOf } from './entries.js';
import { parseYaml } from './parse.js';
import type { FrontmatterProblem } from './types.js';

export interface Block {
  /** Empty when there is nothing that may be read. */
  yaml: string;
  /** The line that the YAML starts on. */
  line: number;
  endLine: number;
  problems: FrontmatterProblem[];
}

/** Room for the largest frontmatter and a preamble. The body beyond it is never split. */
const SEARCHED_CHARACTERS = 2 * LIMITS.frontmatterBytes;
const MOST_PREAMBLE_LINES = 60;
const FENCE = /^---[ \t]*$/;
const NEAR_FENCE = /^\s*(?:-{2,}|[–—][-–—]*|\.{3})\s*$/;
const REQUIRED_KEY = /^(?:name|description):/;

/** Finds the YAML, also where its fences are out of place, so that its fields can be checked too. */
export function locateBlock(text: string): Block {
  const fenceEnd = text.startsWith('---\n') ? text.indexOf('\n---\n') + 4 : 0;
  const searched = fenceEnd > 3 ? Math.min(fenceEnd, SEARCHED_CHARACTERS) : SEARCHED_CHARACTERS;
  const lines = text.slice(0, searched).split('\n');
  const [first = ''] = lines;
  if (FENCE.test(first)) return closeBlock(lines, 1, []);
  const language = /^---[ \t]*([a-z]\w*)[ \t]*$/i.exec(first)?.[1];
  if (language) return inLanguage(lines, language);
  return findDisplaced(lines) ?? unreadable('missing', 0, NO_FRONTMATTER);
}

const NO_FRONTMATTER =
  'The file has no frontmatter. Start it with a `---` line, `name` and `description`, and another `---` line.';

function inLanguage(lines: readonly string[], language: string): Block {
  const opening = `The opening fence is ${quote(`---${language}`)}`;
  if (/^ya?ml$/i.test(language)) {
    const detail = `${opening}, which most agents do not take for a fence. Write \`---\` alone.`;
    return closeBlock(lines, 1, [onLine('language', 1, detail, '---')]);
  }
  const detail = `${opening}. Agents read only YAML frontmatter, and some parsers run other kinds as code. Write YAML after a bare \`---\`.`;
  return unreadable('language', lines.findIndex((line) => FENCE.test(line)) + 1, detail);
}

function findDisplaced(lines: readonly string[]): Block | undefined {
  const [first = ''] = lines;
  if (REQUIRED_KEY.test(first)) {
    const detail = 'The frontmatter has no opening fence. Put a `---` line above it.';
    return closeBlock(lines, 0, [onLine('displaced', 1, detail, `---\n${first}`)]);
  }
  const opening = lines.slice(0, MOST_PREAMBLE_LINES).findIndex((line) => NEAR_FENCE.test(line));
  if (opening < 0) return undefined;
  const following = lines.slice(opening + 1, opening + 1 + MOST_PREAMBLE_LINES);
  const end = following.findIndex((line) => NEAR_FENCE.test(line));
  const inside = following.slice(0, end < 0 ? undefined : end);
  if (!inside.some((line) => REQUIRED_KEY.test(line))) return undefined;
  const preamble = lines.slice(0, opening).join('\n').trim();
  // Frontmatter in a code block further down is an example, unless the block wraps the whole file.
  const isWrapper = /^(?:`{3,}|~{3,})\w*$/.test(preamble);
  if (!isWrapper && /^(?:```|~~~)/m.test(preamble)) return undefined;

  const block = closeBlock(lines, opening + 1, []);
  const detail =
    opening === 0
      ? 'The opening fence is not exactly `---`, so agents see no frontmatter. Write three hyphens alone on the line.'
      : `The opening \`---\` is on line ${opening + 1}, after ${preamble ? quote(preamble, 40) : plural(opening, 'blank line')}. Agents see frontmatter only when it starts the file.`;
  const isRemoved = !preamble || isWrapper;
  const moved = ['---', ...lines.slice(opening + 1, block.endLine), '', preamble].join('\n');
  const repair = isRemoved
    ? { line: 1, endLine: opening + 1, text: '---', safe: !isWrapper }
    : { line: 1, endLine: block.endLine, text: moved, safe: /^<!--[^]*-->$/.test(preamble) };
  const problem: FrontmatterProblem = { kind: 'displaced', line: 1, endLine: opening + 1, detail };
  if (isRemoved || block.problems.length === 0) problem.repair = repair;
  return { ...block, problems: [problem, ...block.problems] };
}

/** `start` is the index of the first line of YAML, and so the number of the opening fence's line. */
function closeBlock(
  lines: readonly string[],
  start: number,
  problems: FrontmatterProblem[],
): Block {
  const yamlTo = (end: number) => lines.slice(start, end).join('\n');
  const blockTo = (end: number, endLine: number, ...more: FrontmatterProblem[]): Block => {
    const yaml = yamlTo(end);
    checkSize(yaml);
    return { yaml, line: start + 1, endLine, problems: [...problems, ...more] };
  };
  const fence = lines.findIndex((line, index) => index >= start && FENCE.test(line));
  const stop = endOfFields(lines, start, fence < 0 ? lines.length : fence);
  // Without its closing fence, a block runs on to the first horizontal rule of the body.
  const isClosed = fence >= 0 && (stop === fence || isSound(yamlTo(fence)));
  if (isClosed) return blockTo(fence, fence + 1);

  const stopper = lines[stop] ?? '';
  if (NEAR_FENCE.test(stopper) || stopper.startsWith('---')) {
    const rest = NEAR_FENCE.test(stopper) ? '' : stopper.replace(/^-+\s*/, '\n');
    const detail = `The closing fence is ${quote(stopper, 40)}. Write \`---\` alone on the line, with nothing before it.`;
    return blockTo(stop, stop + 1, onLine('unclosed', stop + 1, detail, `---${rest}`));
  }
  const last = lines.findLastIndex((line, index) => index < stop && line.trim()) + 1;
  const detail = 'The frontmatter is never closed. Put a `---` line after its last field.';
  if (last <= start || !lines.slice(start, last).some(keyOf))
    return unreadable('unclosed', 0, detail);
  const closed = `${lines[last - 1] ?? ''}\n---`;
  const problem = onLine('unclosed', last, detail, closed);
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
    if (index > start && (isProse || (isHeading && !requiresMore(lines, index, limit))))
      return index;
  }
  return limit;
}

/** A `#` line with `name` or `description` still to come is a comment, not the body's heading. */
function requiresMore(lines: readonly string[], from: number, limit: number): boolean {
  const near = lines.slice(from, Math.min(limit, from + MOST_PREAMBLE_LINES));
  const code = near.findIndex((line) => line.startsWith('```'));
  return near.slice(0, code < 0 ? undefined : code).some((line) => REQUIRED_KEY.test(line));
}

function isSound(yaml: string): boolean {
  return yaml.length <= LIMITS.frontmatterBytes && !parseYaml(yaml, 1).fault;
}

function checkSize(yaml: string): void {
  if (Buffer.byteLength(yaml) <= LIMITS.frontmatterBytes) return;
  const limit = formatNumber(LIMITS.frontmatterBytes / 1024);
  throw new Refusal(`The frontmatter is over the limit of ${limit} KiB. Move text to the body.`, 1);
}

function onLine(
  kind: FrontmatterProblem['kind'],
  line: number,
  detail: string,
  text: string,
): FrontmatterProblem {
  return { kind, line, endLine: line, detail, repair: { line, endLine: line, text, safe: true } };
}

function unreadable(kind: FrontmatterProblem['kind'], endLine: number, detail: string): Block {
  const problems = [{ kind, line: 1, endLine: 1, detail, hidesFields: true }];
  return { yaml: '', line: 1, endLine, problems };
}
