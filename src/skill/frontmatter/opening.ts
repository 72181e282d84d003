import { takeUntil } from '../../util/collections.js';
import { plural, quote } from '../../util/text.js';
import { LIMITS } from '../limits.js';
import {
  closeBlock,
  NEAR_FENCE,
  NEARBY_LINES,
  NOT_EXACT,
  problemOnLine,
  REQUIRED_KEY,
  unreadableBlock,
  type FrontmatterBlock,
} from './closing.js';
import { FENCE } from './split.js';
import type { FrontmatterProblem } from './types.js';

/** Room for the largest frontmatter and a preamble. No fence is looked for beyond it. */
const SEARCHED_CHARACTERS = 2 * LIMITS.frontmatterBytes;

/** Finds the YAML, also where its fences are out of place, so that its fields can be checked too. */
export function locateBlock(text: string): FrontmatterBlock {
  const lines = text.slice(0, SEARCHED_CHARACTERS).split('\n');
  const [first = ''] = lines;
  if (FENCE.test(first)) return closeBlock(lines, 1, []);
  const language = /^---[ \t]*([a-z]\w*)[ \t]*$/i.exec(first)?.[1];
  if (language) return inLanguage(lines, language);
  return findDisplaced(lines) ?? unreadableBlock('missing', 0, NO_FRONTMATTER);
}

const NO_FRONTMATTER =
  'The file has no frontmatter. Start it with a `---` line, `name` and `description`, and another `---` line.';

function inLanguage(lines: readonly string[], language: string): FrontmatterBlock {
  const opening = `The opening fence is ${quote(`---${language}`)}`;
  if (/^ya?ml$/i.test(language)) {
    const detail = `${opening}, which most agents do not take for a fence. Write \`---\` alone.`;
    return closeBlock(lines, 1, [problemOnLine('language', 1, detail, '---')]);
  }
  const detail = `${opening}. Agents read only YAML frontmatter, and some parsers run other kinds as code. Write YAML after a bare \`---\`.`;
  return unreadableBlock('language', lines.findIndex((line) => FENCE.test(line)) + 1, detail);
}

function findDisplaced(lines: readonly string[]): FrontmatterBlock | undefined {
  const [first = ''] = lines;
  if (REQUIRED_KEY.test(first)) {
    const detail = 'The frontmatter has no opening fence. Put a `---` line above it.';
    return closeBlock(lines, 0, [problemOnLine('displaced', 1, detail, `---\n${first}`)]);
  }
  const opening = lines.slice(0, NEARBY_LINES).findIndex((line) => NEAR_FENCE.test(line));
  if (opening < 0) return undefined;
  const following = lines.slice(opening + 1, opening + 1 + NEARBY_LINES);
  const inside = takeUntil(following, (line) => NEAR_FENCE.test(line));
  if (!inside.some((line) => REQUIRED_KEY.test(line))) return undefined;
  const preamble = lines.slice(0, opening).join('\n').trim();
  // Frontmatter in a code block further down is an example, unless the block wraps the whole file.
  const isWrapper = /^(?:`{3,}|~{3,})\w*$/.test(preamble);
  if (!isWrapper && /^(?:```|~~~)/m.test(preamble)) return undefined;

  const block = closeBlock(lines, opening + 1, []);
  const detail =
    opening === 0
      ? `The opening fence ${NOT_EXACT}`
      : `The opening \`---\` is on line ${opening + 1}, after ${isWrapper ? 'a code fence' : preamble ? quote(preamble, 40) : plural(opening, 'blank line')}. Agents see frontmatter only when it starts the file.`;
  const isRemoved = !preamble || isWrapper;
  const moved = ['---', ...lines.slice(opening + 1, block.endLine), '', preamble].join('\n');
  const repair = isRemoved
    ? { line: 1, endLine: opening + 1, text: '---', safe: !isWrapper }
    : { line: 1, endLine: block.endLine, text: moved, safe: /^<!--[\s\S]*-->$/.test(preamble) };
  const problem: FrontmatterProblem = { kind: 'displaced', line: 1, endLine: opening + 1, detail };
  if (isRemoved || block.problems.length === 0) problem.repair = repair;
  return { ...block, problems: [problem, ...block.problems] };
}
