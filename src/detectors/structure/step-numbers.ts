import * as z from 'zod';
import { checkedFilesOf, isInCode, isPastBrokenFence } from '../../analysis/checked-files.js';
import { hasPhrase } from '../../analysis/language/phrases.js';
import {
  listItemsOf,
  numberedItemsOf,
  sequencesOf,
  stepMentionsOf,
  type NumberedItem,
} from '../../analysis/numbering.js';
import type { MarkdownFile } from '../../skill/markdown/file.js';
import type { Skill } from '../../skill/skill.js';
import { oncePer } from '../../util/collections.js';
import { quote } from '../../util/text.js';
import { defineDetector, type Observation } from '../detector.js';
import { inCheckedFiles } from '../each-file.js';
import { renumbering } from './renumber.js';

/** Past this many in a file, the numbers follow some other scheme. */
const MOST_FAULTS = 10;

export const stepNumbers = defineDetector({
  id: 'step-numbers',
  options: z.strictObject({
    /** A longer jump is a scheme of its own, such as 10, 20, 30. */
    longestJump: z.int().positive(),
  }),
  detect: (skill, { longestJump }) =>
    inCheckedFiles(skill, (file) => {
      const breaks = sequencesOf(file)
        .flatMap((items) => firstBreakIn(file, items, longestJump) ?? [])
        .filter((each) => !isHarmlessGap(skill, file, each))
        .slice(0, MOST_FAULTS);
      const skipped = new Set(breaks.flatMap((each) => each.skipped));
      return [
        ...breaks.map((each) => describe(skill, file, each)),
        ...citationsOfAbsentSteps(skill, file, skipped).slice(0, MOST_FAULTS),
      ];
    }),
});

interface Break {
  /** From the last restart to the next. */
  run: NumberedItem[];
  previous: NumberedItem;
  item: NumberedItem;
  skipped: number[];
}

function firstBreakIn(
  file: MarkdownFile,
  items: readonly NumberedItem[],
  longestJump: number,
): Break | undefined {
  for (const run of runsOf(items)) {
    const isList = run[0]?.passage.kind !== 'heading';
    // A list that is all "1." is numbered when it is rendered, and an excerpt starts anywhere.
    if ((run[0]?.number ?? 0) > 1 || (isList && run.length < 3)) continue;
    for (const [index, item] of run.entries()) {
      const previous = run[index - 1];
      if (!previous) continue;
      const gap = item.number - previous.last - 1;
      if (gap > longestJump) break;
      const skipped = Array.from({ length: gap }, (_, offset) => previous.last + 1 + offset);
      const isJump =
        gap > 0 && !skipped.some((each) => standsElsewhere(file, previous, item, each));
      if (isJump || (gap === -1 && isRepeat(previous, item)))
        return { run, previous, item, skipped };
    }
  }
  return undefined;
}

/** A reference file may cover only some sections or phases. */
function isHarmlessGap(skill: Skill, file: MarkdownFile, { item, skipped }: Break): boolean {
  return (
    file !== skill && item.passage.kind === 'heading' && item.label !== 'step' && skipped.length > 0
  );
}

/** Splits a sequence where it starts again. */
function runsOf(items: readonly NumberedItem[]): NumberedItem[][] {
  const runs: NumberedItem[][] = [];
  for (const item of items) {
    const run = runs.at(-1);
    const previous = run?.at(-1)?.number ?? Infinity;
    const restarts =
      item.number < previous || (item.number === previous && previous <= 1 && !item.isPart);
    if (run && !restarts) run.push(item);
    else runs.push([item]);
  }
  return runs;
}

function isRepeat(previous: NumberedItem, item: NumberedItem): boolean {
  const isVariant = ({ isPart, passage }: NumberedItem) =>
    isPart || hasPhrase(passage.text.slice(0, 100), 'step-variant');
  return !isVariant(previous) && !isVariant(item);
}

/** Whether a skipped number is on a heading of another depth, or on a line that did not become an item. */
function standsElsewhere(
  file: MarkdownFile,
  previous: NumberedItem,
  { label, passage }: NumberedItem,
  number: number,
) {
  if (passage.kind === 'heading') return numbersIn(file).has(`${label} ${number}`);
  const above = file.lines.slice(previous.passage.line - 1, passage.line).join('\n');
  return new RegExp(`(?:^[ \\t>*]{0,20}|[.:;·•] )${number}(?:[a-z]|[-–]\\d+)?[.)]`, 'm').test(
    above,
  );
}

/** The numbers that a file's steps have, each after its label, as in `step 3`. */
const numbersIn = oncePer((file: MarkdownFile) => {
  const defining = numberedItemsOf(file).filter(({ label, passage }) => label || !passage.item);
  const numbers = new Set<string>();
  for (const { label, number, last } of defining)
    for (let each = number; each <= Math.max(number, last); each++) numbers.add(`${label} ${each}`);
  return numbers;
});

function describe(skill: Skill, file: MarkdownFile, found: Break): Observation {
  const { run, previous, item, skipped } = found;
  const citation = stepMentionsOf(file).find(
    ({ label, numbers }) => label === item.label && numbers.some((each) => skipped.includes(each)),
  );
  const fault =
    skipped.length > 0
      ? `The numbers jump from ${previous.last} to ${item.number}`
      : `The number ${item.number} is used twice, here and on line ${previous.passage.line}`;
  const remedy = citation
    ? `, and line ${citation.line} refers to ${quote(citation.text)}. Restore that step, or correct both.`
    : skipped.length > 0
      ? '. Restore what is missing, or renumber.'
      : '. Renumber from here.';
  return {
    message: fault + remedy,
    line: item.passage.line,
    identity: item.passage.text.slice(0, 100).replace(/\d+/, ''),
    fix: citation ? undefined : renumbering(skill, file, run, item),
  };
}

/** Places that send the reader to a step by a number that no step of the skill has. */
function citationsOfAbsentSteps(
  skill: Skill,
  file: MarkdownFile,
  skipped: ReadonlySet<number>,
): Observation[] {
  const headed = numberedItemsOf(file).filter(({ passage }) => passage.kind === 'heading');
  const labels = new Set(headed.filter(({ number }) => number === 1).map(({ label }) => label));
  if (labels.size === 0) return [];
  const listed = new Set(listItemsOf(file).map(({ number }) => number));
  return stepMentionsOf(file).flatMap(({ line, index, text, label, numbers: [number = 0] }) => {
    if (!labels.has(label) || skipped.has(number) || listed.has(number)) return [];
    const isDefined = (each: MarkdownFile) =>
      numbersIn(each).has(`${label} ${number}`) || numbersIn(each).has(` ${number}`);
    if (isDefined(file) || isInCode(file, line) || isPastBrokenFence(file, line)) return [];
    const whole = file.lines[line - 1] ?? '';
    const before = whole.slice(Math.max(0, index - 200), index).replace(/[*[(]{1,4}$/, '');
    // A table's row is about whatever its first cell names, which may have steps of its own.
    if (!hasPhrase(before, 'goes-to-step') || /^\| ?`/.test(whole)) return [];
    if (stepsOfOthers(file).has(`${label} ${number}`)) return [];
    if (checkedFilesOf(skill).some(isDefined)) return [];
    return {
      message: `There is no ${quote(text)} in this skill. Name the step that is meant.`,
      line,
      evidence: text,
      cause: `${file.path} ${number}`,
    };
  });
}

/** The steps that the file anywhere places in another document. */
const stepsOfOthers = oncePer((file: MarkdownFile) => {
  const placed = stepMentionsOf(file).filter(({ line, index }) => {
    const around = file.lines[line - 1]?.slice(Math.max(0, index - 200), index + 100);
    return hasPhrase(around ?? '', 'other-document');
  });
  return new Set(placed.map(({ label, numbers: [number = 0] }) => `${label} ${number}`));
});
