import { formatNumber, plural } from '../../util/text.js';
import { behaviourParagraphs } from './behaviour.js';
import { passRateSummary } from '../behaviour-phrases.js';
import { countsOf, describeTokens } from '../phrases.js';
import type { SkillResult } from '../../review/report.js';
import {
  findingsByModel,
  gatingFindings,
  isSerious,
  reasonsByModel,
} from '../../review/queries.js';
import {
  cardHeading,
  dimensionLines,
  findingParagraphs,
  gradeSummary,
  stepLines,
  unassessedLines,
  waivedLines,
} from './card.js';
import { findingLines } from './finding.js';
import { effectLines } from './effects.js';
import type { TerminalWriter } from './writer.js';

const MARKS = {
  passed: { sign: '✓', style: 'green' },
  failed: { sign: '✗', style: 'red' },
  ungated: { sign: '•', style: 'plain' },
} as const;

/** Everything about a skill, as paragraphs of lines. */
export function skillInFull(
  writer: TerminalWriter,
  skill: SkillResult,
  isGated: boolean,
): string[][] {
  const { change, scorecards, tokens } = skill;
  const [gating, ...others] = scorecards;
  const fixed = (change?.fixed ?? []).flatMap(({ rule, message }) =>
    writer.wrap(2, `Fixed: ${message} (${rule})`, 'green'),
  );
  return [
    [
      headline(writer, skill, isGated),
      ...dimensionLines(writer, gating),
      ...writer.wrap(2, `Costs ${describeTokens(tokens)}`, 'dim'),
    ],
    effectLines(writer, skill),
    ...findingParagraphs(writer, gatingFindings(skill), true),
    [...fixed, ...waivedLines(writer, gating), ...unassessedLines(writer, gating)],
    stepLines(writer, skill, gating),
    ...others.flatMap((card, index) => [
      cardHeading(writer, card.rubric, card, change?.before[index + 1]),
      ...findingParagraphs(writer, card.findings, true),
      [...waivedLines(writer, card), ...unassessedLines(writer, card)],
      stepLines(writer, skill, card),
    ]),
    ...defectParagraphs(writer, skill),
    ...opinionParagraphs(writer, skill),
    ...(skill.behaviour ? behaviourParagraphs(writer, skill.behaviour) : []),
  ];
}

/** A skill among many: its grades, its errors and warnings and, if it fails, what to do first. */
export function skillInBrief(
  writer: TerminalWriter,
  skill: SkillResult,
  isGated: boolean,
): string[] {
  const { scorecards, change, opinion } = skill;
  const grades = [
    ...scorecards
      .slice(1)
      .map((card, index) => `${card.rubric}: ${gradeSummary(card, change?.before[index + 1])}`),
    ...(opinion?.scorecards ?? []).map(
      (card) => `Opinion of ${opinion?.model ?? ''} under ${card.rubric}: ${gradeSummary(card)}`,
    ),
    ...(opinion?.notes ?? []),
    ...(skill.review?.notes ?? []),
    ...(skill.behaviour ? [`Behaviour, model-graded: ${passRateSummary(skill.behaviour)}`] : []),
  ];
  const serious = gatingFindings(skill).filter(isSerious);
  return [
    headline(writer, skill, isGated),
    ...grades.flatMap((grade) => writer.wrap(2, grade, 'dim')),
    ...effectLines(writer, skill),
    ...findingParagraphs(writer, serious, false).flat(),
    ...(skill.review?.defects ?? []).flatMap((defect) => findingLines(writer, defect, false)),
    ...waivedLines(writer, scorecards[0]),
    ...(skill.passed ? [] : stepLines(writer, skill, scorecards[0])),
  ];
}

function headline(writer: TerminalWriter, skill: SkillResult, isGated: boolean): string {
  const { passed, failures, change, scorecards } = skill;
  const notes = [
    change?.status === 'added' && 'new skill',
    change?.previousPath && `renamed from ${change.previousPath}`,
    ...countsOf(gatingFindings(skill)),
    change?.fixed.length && `${formatNumber(change.fixed.length)} fixed`,
  ].filter(Boolean);
  const result = [gradeSummary(scorecards[0], change?.before[0]), ...failures].join(', ');
  const { sign, style } = isGated ? MARKS[passed ? 'passed' : 'failed'] : MARKS.ungated;
  return [
    `${writer.paint(style, sign)} ${writer.paint('bold', skill.path)}`,
    writer.paint(style, result),
    ...(notes.length > 0 ? [writer.paint('dim', notes.join(', '))] : []),
  ].join('  ');
}

function defectParagraphs(writer: TerminalWriter, { review }: SkillResult): string[][] {
  if (!review || review.outcome === 'unchanged') return [];
  const { model, outcome, defects, waived, notes } = review;
  const title = `Review by ${model}: ${plural(defects.length, 'defect')}`;
  const remarks = [...waived.map((each) => `Waived: ${each.message} ${each.reason}`), ...notes];
  return [
    outcome === 'reviewed' ? writer.wrap(2, title, 'bold') : [],
    ...defects.map((defect) => findingLines(writer, defect, true)),
    remarks.flatMap((remark) => writer.wrap(2, remark, 'dim')),
  ];
}

function opinionParagraphs(writer: TerminalWriter, { opinion }: SkillResult): string[][] {
  if (!opinion) return [];
  const title = `Opinion of ${opinion.model}`;
  return [
    ...opinion.scorecards.flatMap((card) => [
      cardHeading(writer, `${title} under ${card.rubric}`, card),
      reasonsByModel(card).flatMap((reason) => writer.wrap(2, reason)),
      ...findingParagraphs(writer, findingsByModel(card), true),
    ]),
    opinion.notes.flatMap((note) => writer.wrap(2, `${title}: ${note}`, 'dim')),
  ];
}
