import { groupBy } from '../../util/collections.js';
import type { Finding, Scorecard } from '../../rubric/scorecard.js';
import { formatNumber, plural } from '../../util/text.js';
import {
  assessedCount,
  dimensionPoints,
  gainOf,
  gradeAndPoints,
  locationOf,
  placedTitleOf,
  stepsOf,
  totalExplanation,
  unassessedOf,
  type Graded,
} from '../phrases.js';
import type { SkillResult } from '../../review/report.js';
import { findingLines } from './finding.js';
import type { TerminalWriter } from './writer.js';

const MOST_OF_A_RULE = 5;
const MOST_UNASSESSED_NAMED = 12;

export function gradeSummary(card: Scorecard, before?: Graded): string {
  const was = before && before.score !== card.score ? `${gradeAndPoints(before)} → ` : '';
  return `${was}${gradeAndPoints(card)}${card.provisional ? ', provisional' : ''}`;
}

export function dimensionLines(writer: TerminalWriter, card: Scorecard): string[] {
  if (card.dimensions.every(({ score }) => score === null)) return [];
  const entries = card.dimensions.map((each) => `${each.name} ${dimensionPoints(each)}`);
  const explanation = totalExplanation(card);
  return [
    ...writer.wrap(2, entries.join(' · ')),
    ...(explanation ? writer.wrap(2, explanation) : []),
  ];
}

export function cardHeading(
  writer: TerminalWriter,
  name: string,
  card: Scorecard,
  before?: Graded,
) {
  const title = writer.wrap(2, `${name}: ${gradeSummary(card, before)}`, 'bold');
  return [...title, ...dimensionLines(writer, card)];
}

export function findingParagraphs(
  writer: TerminalWriter,
  findings: readonly Finding[],
  explain: boolean,
): string[][] {
  return [...groupBy(findings, ({ rule }) => rule)].flatMap(([rule, own]) => {
    const shown = own.slice(0, MOST_OF_A_RULE);
    const rest = own.slice(MOST_OF_A_RULE);
    const paragraphs = shown.map((finding, index) =>
      findingLines(writer, finding, explain && index === 0 && finding.severity !== 'info'),
    );
    if (rest.length === 0) return paragraphs;
    const more = `… and ${formatNumber(rest.length)} more of ${rule}, which --format json lists`;
    return [...paragraphs, writer.wrap(2, more, 'dim')];
  });
}

export function waivedLines(writer: TerminalWriter, { waived }: Scorecard): string[] {
  return [...groupBy(waived, ({ rule, reason }) => `${rule} ${reason}`).values()].flatMap(
    ([first, ...rest]) => {
      if (!first) return [];
      const where = locationOf(first) + (rest.length > 0 ? ` and ${rest.length} more` : '');
      return writer.wrap(2, `Waived: ${first.rule} at ${where} (${first.reason})`, 'dim');
    },
  );
}

export function unassessedLines(writer: TerminalWriter, card: Scorecard): string[] {
  const reasons = unassessedOf(card).flatMap(({ reason, rules }) => {
    const isLong = rules.length > MOST_UNASSESSED_NAMED;
    const which = isLong ? plural(rules.length, 'criterion', 'criteria') : rules.join(', ');
    return writer.wrap(4, `${reason} (${which})`, 'dim');
  });
  return card.provisional
    ? [...writer.wrap(2, `${assessedCount(card)}. Not the others:`, 'dim'), ...reasons]
    : [];
}

export function stepLines(writer: TerminalWriter, skill: SkillResult, card: Scorecard): string[] {
  const steps = stepsOf(card).map(
    (step) =>
      `  ${writer.paint('green', gainOf(step).padStart(6))}  ${writer.paint('plain', placedTitleOf(step, skill))}`,
  );
  return steps.length > 0 ? [...writer.wrap(2, 'To gain most:', 'bold'), ...steps] : [];
}
