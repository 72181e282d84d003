import { checkedFilesOf } from '../../analysis/checked-files.js';
import {
  numberedItemsOf,
  stepMentionsOf,
  type NumberedItem,
  type StepMention,
} from '../../analysis/numbering.js';
import type { Fix } from '../../skill/edits.js';
import type { MarkdownFile } from '../../skill/markdown/file.js';
import type { Skill } from '../../skill/skill.js';

/** Nobody reads a longer suggestion before applying it. */
const MOST_LINES = 200;

/**
 * Renumbers a run from `first` on, with the places in the file that cite its steps. There is no fix
 * when a citation could mean two steps, or stands in another file.
 */
export function renumbering(
  skill: Skill,
  file: MarkdownFile,
  run: readonly NumberedItem[],
  first: NumberedItem,
): Fix | undefined {
  const moved = run.slice(run.indexOf(first));
  const start = (run[run.indexOf(first) - 1]?.last ?? 0) + 1;
  if (moved.some(({ isPart, number, last }) => isPart || last !== number)) return undefined;
  const numbers = new Map(moved.map(({ number }, index) => [number, start + index]));
  const edited = new Map<number, string>();
  const textOf = (line: number) => edited.get(line) ?? file.lines[line - 1] ?? '';

  const own = new Set(run.map(({ passage }) => passage.line));
  const cites = (mention: StepMention) =>
    (!first.label || mention.label === first.label) &&
    mention.numbers.some((each) => numbers.has(each));
  const isOwnNumber = ({ line, index }: StepMention) =>
    own.has(line) && !/[\p{L}\p{N}]/u.test(textOf(line).slice(0, index));
  const citations = stepMentionsOf(file).filter((each) => cites(each) && !isOwnNumber(each));
  const isCitedElsewhere = checkedFilesOf(skill).some(
    (other) =>
      other !== file && numberedItemsOf(other).length === 0 && stepMentionsOf(other).some(cites),
  );
  if (citations.some((each) => isAmbiguous(file, run, each))) return undefined;
  if (first.passage.kind === 'heading' && (isCitedElsewhere || hasNumberedParts(file, numbers)))
    return undefined;

  const renumbered = (number: string) => String(numbers.get(Number(number)) ?? number);
  for (const { line, index, text } of citations.reverse()) {
    const [before, after] = [textOf(line).slice(0, index), textOf(line).slice(index + text.length)];
    edited.set(line, before + text.replace(/(?<![\d.])\d+/g, renumbered) + after);
  }
  moved.forEach(({ passage: { line } }, index) => {
    edited.set(line, textOf(line).replace(/\d+/, String(start + index)));
  });
  const changed = [...edited.keys()].filter((line) => textOf(line) !== file.lines[line - 1]);
  if (changed.length === 0 || changed.length > MOST_LINES) return undefined;
  const [line, endLine] = [Math.min(...changed), Math.max(...changed)];
  if (endLine - line >= MOST_LINES) return undefined;
  const lines = Array.from({ length: endLine - line + 1 }, (_, index) => textOf(line + index));
  return { line, endLine, text: lines.join('\n'), safe: false };
}

/** Whether a cited number is on two steps of the run, or may be that of another run. */
function isAmbiguous(
  file: MarkdownFile,
  run: readonly NumberedItem[],
  { label, numbers }: StepMention,
): boolean {
  if (label !== run[0]?.label) return true;
  const headings = numberedItemsOf(file).filter(
    (each) => each.label === label && each.passage.kind === 'heading' && !each.isPart,
  );
  return numbers.some((cited) => headings.filter(({ number }) => number === cited).length !== 1);
}

/** Headings such as "4.1" would keep the old number. */
function hasNumberedParts(file: MarkdownFile, numbers: ReadonlyMap<number, number>): boolean {
  return numberedItemsOf(file).some(
    ({ label, isPart, number }) => !label && isPart && numbers.has(number),
  );
}
