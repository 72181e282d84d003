import { groupBy } from '../../collections.js';
import type { Finding, Scorecard } from '../../rubric/scorecard.js';
import { formatNumber, plural } from '../../text.js';
import {
  assessedOf,
  countsOf,
  dimensionPoints,
  gradeAndPoints,
  stepsOf,
  titleOf,
  tokensOf,
  unassessedOf,
} from '../phrases.js';
import type { SkillChange, SkillResult } from '../report.js';
import { findingsByModel, gatingFindings } from '../standing.js';
import { findingLines, locationOf } from './finding.js';
import type { Pen } from './pen.js';

const MOST_OF_A_RULE = 5;
const MOST_UNASSESSED_NAMED = 12;

/** Everything about a skill, as paragraphs of lines. */
export function skillInFull(pen: Pen, skill: SkillResult): string[][] {
  const { change, scorecards, tokens } = skill;
  const [gating, ...others] = scorecards;
  const fixed = (change?.fixed ?? []).flatMap(({ rule, message }) =>
    pen.prose(2, `Fixed: ${message} (${rule})`, 'green'),
  );
  return [
    [
      headline(pen, skill),
      ...dimensionLines(pen, gating),
      ...pen.prose(2, `Costs ${tokensOf(tokens)}`, 'dim'),
    ],
    ...findingParagraphs(pen, gatingFindings(skill), true),
    [...fixed, ...waivedLines(pen, gating), ...unassessedLines(pen, gating)],
    stepLines(pen, gating),
    ...others.flatMap((card, index) => [
      [
        ...pen.prose(2, `${card.rubric}: ${standingOf(card, change?.before[index + 1])}`, 'bold'),
        ...dimensionLines(pen, card),
      ],
      ...findingParagraphs(pen, card.findings, true),
      [...waivedLines(pen, card), ...unassessedLines(pen, card)],
      stepLines(pen, card),
    ]),
    ...opinionParagraphs(pen, skill),
  ];
}

/** A skill among many: its grades, and the gating rubric's errors and warnings. */
export function skillInBrief(pen: Pen, skill: SkillResult): string[] {
  const { scorecards, change, opinion } = skill;
  const grades = [
    ...scorecards
      .slice(1)
      .map((card, index) => `${card.rubric}: ${standingOf(card, change?.before[index + 1])}`),
    ...(opinion?.scorecards ?? []).map(
      (card) => `Opinion of ${opinion?.model ?? ''} under ${card.rubric}: ${standingOf(card)}`,
    ),
    ...(opinion?.notes ?? []),
  ];
  const grave = gatingFindings(skill).filter(({ severity }) => severity !== 'info');
  return [
    headline(pen, skill),
    ...grades.flatMap((grade) => pen.prose(2, grade, 'dim')),
    ...findingParagraphs(pen, grave, false).flat(),
    ...waivedLines(pen, scorecards[0]),
  ];
}

function headline(pen: Pen, skill: SkillResult): string {
  const { passed, failures, change, scorecards } = skill;
  const notes = [
    change?.status === 'added' && 'new skill',
    change?.previousPath && `renamed from ${change.previousPath}`,
    ...countsOf(gatingFindings(skill)),
    change?.fixed.length && `${formatNumber(change.fixed.length)} fixed`,
  ].filter(Boolean);
  const standing = [standingOf(scorecards[0], change?.before[0]), ...failures].join(', ');
  return [
    `${passed ? pen.paint('green', '✓') : pen.paint('red', '✗')} ${pen.paint('bold', skill.path)}`,
    pen.paint(passed ? 'green' : 'red', standing),
    ...(notes.length > 0 ? [pen.paint('dim', notes.join(', '))] : []),
  ].join('  ');
}

function standingOf(card: Scorecard, before?: SkillChange['before'][number]): string {
  const was = before && before.score !== card.score ? `${gradeAndPoints(before)} → ` : '';
  return `${was}${gradeAndPoints(card)}${card.provisional ? ', provisional' : ''}`;
}

function dimensionLines(pen: Pen, { dimensions }: Scorecard): string[] {
  if (dimensions.every(({ score }) => score === null)) return [];
  return pen.prose(
    2,
    dimensions.map((each) => `${each.name} ${dimensionPoints(each)}`).join(' · '),
  );
}

function findingParagraphs(pen: Pen, findings: readonly Finding[], explain: boolean): string[][] {
  return [...groupBy(findings, ({ rule }) => rule)].flatMap(([rule, own]) => {
    const shown = own.slice(0, MOST_OF_A_RULE);
    const rest = own.slice(MOST_OF_A_RULE);
    const paragraphs = shown.map((finding, index) =>
      findingLines(pen, finding, explain && index === 0 && finding.severity !== 'info'),
    );
    if (rest.length === 0) return paragraphs;
    const more = `… and ${formatNumber(rest.length)} more of ${rule}, which --format json lists`;
    return [...paragraphs, pen.prose(2, more, 'dim')];
  });
}

function waivedLines(pen: Pen, { waived }: Scorecard): string[] {
  return [...groupBy(waived, ({ rule, reason }) => `${rule} ${reason}`).values()].flatMap(
    ([first, ...rest]) => {
      if (!first) return [];
      const where = locationOf(first) + (rest.length > 0 ? ` and ${rest.length} more` : '');
      return pen.prose(2, `Waived: ${first.rule} at ${where} (${first.reason})`, 'dim');
    },
  );
}

function unassessedLines(pen: Pen, card: Scorecard): string[] {
  const reasons = unassessedOf(card).flatMap(({ reason, rules }) => {
    const isLong = rules.length > MOST_UNASSESSED_NAMED;
    const which = isLong ? plural(rules.length, 'criterion', 'criteria') : rules.join(', ');
    return pen.prose(4, `${reason} (${which})`, 'dim');
  });
  return card.provisional
    ? [...pen.prose(2, `${assessedOf(card)}. Not the others:`, 'dim'), ...reasons]
    : [];
}

function stepLines(pen: Pen, card: Scorecard): string[] {
  const steps = stepsOf(card).map(
    (step) =>
      `  ${pen.paint('green', `+${step.gain}`.padStart(5))}  ${pen.paint('plain', titleOf(step))}`,
  );
  return steps.length > 0 ? [...pen.prose(2, 'To gain most:', 'bold'), ...steps] : [];
}

function opinionParagraphs(pen: Pen, { opinion }: SkillResult): string[][] {
  if (!opinion) return [];
  const title = `Opinion of ${opinion.model}`;
  return [
    ...opinion.scorecards.flatMap((card) => [
      [
        ...pen.prose(2, `${title} under ${card.rubric}: ${standingOf(card)}`, 'bold'),
        ...dimensionLines(pen, card),
      ],
      ...findingParagraphs(pen, findingsByModel(card), true),
    ]),
    opinion.notes.flatMap((note) => pen.prose(2, `${title}: ${note}`, 'dim')),
  ];
}
