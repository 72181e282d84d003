import { plural } from '../../util/text.js';
import type { Rubric } from '../../rubric/rubric.js';
import type { DimensionScore, Finding, Scorecard } from '../../rubric/scorecard.js';
import * as md from '../markdown/nodes.js';
import { bundledFileOf, unassessedOf } from '../phrases.js';
import type { SkillResult } from '../../review/report.js';
import { groupBy } from '../../util/collections.js';
import { hasError } from '../../review/queries.js';

const MOST_OF_A_RULE = 5;

export function field(label: string, ...value: md.Inline[]): md.Blocks {
  return md.paragraph(md.strong(label), ': ', value);
}

/** Stands in for an empty list. */
export const NONE = md.paragraph('None.');

export function isBelow({ score, max }: DimensionScore, percent: number): boolean {
  return score !== null && score * 100 < percent * max;
}

/** The meaning of the band that a dimension's points fall in. */
export function bandOf({ id, score }: DimensionScore, { dimensions }: Rubric): string | undefined {
  const bands = dimensions.find((each) => each.id === id)?.bands ?? [];
  return score === null ? undefined : bands.findLast(({ min }) => score >= min)?.meaning;
}

/** What the grade means. No grade is a go-ahead while an error stands. */
export function meaningOf(card: Scorecard, { grades }: Rubric): string {
  const { grade } = card;
  const rank = grades.findIndex(({ name }) => name === grade);

  if (rank === 0 && hasError(card))
    return 'It scores well, but has a fault that must be mended before use';
  return grades[rank]?.meaning ?? grade;
}

/** The finding, of any dimension, whose cap is what a dimension's points stop at. */
export function cappingFinding(
  { id, score }: DimensionScore,
  { findings }: Scorecard,
  { criteria }: Rubric,
): Finding | undefined {
  const rules = criteria.filter(({ capDimensions }) => capDimensions?.[id] === score);
  return findings.find(({ rule }) => rules.some((each) => each.id === rule));
}

/** Says what holds a dimension down, when that is not among its own findings. */
export function capNote(dimension: DimensionScore, card: Scorecard, rubric: Rubric): md.Inline {
  const finding = cappingFinding(dimension, card, rubric);
  return (
    finding &&
    finding.dimension !== dimension.id && [
      `Held to ${dimension.score ?? 0} by “`,
      md.message(finding.title),
      '”.',
    ]
  );
}

/** What is wrong, where, and the text that it is about. */
export function findingWithPlace(finding: Finding, skill: SkillResult): md.Inline {
  const { line, message, evidence } = finding;
  const path = bundledFileOf(skill, finding);
  const file = path && [md.code(path), ', '];
  // A line of punctuation, such as the end of the frontmatter, shows nothing.
  const isTelling = evidence && /[\p{L}\p{N}]/u.test(evidence);
  const quoted = isTelling && !message.includes(evidence.slice(0, 40)) && [': ', md.code(evidence)];
  return [md.message(message), line !== undefined && [' (', file, `line ${line}`, quoted, ')']];
}

export function titledFinding(finding: Finding, skill: SkillResult): md.Inline {
  return [md.strong(md.message(finding.title), '.'), ' ', findingWithPlace(finding, skill)];
}

/** One item for each finding, up to a few of each rule. */
export function findingList(findings: readonly Finding[], skill: SkillResult): md.Blocks {
  const byRule = [...groupBy(findings, ({ rule }) => rule).values()];
  const firstFew = new Set(byRule.flatMap((own) => own.slice(0, MOST_OF_A_RULE)));
  const listed = findings.filter((each) => firstFew.has(each));
  const more = findings.length - listed.length;
  return md.list([
    ...listed.map((each) => md.paragraph(titledFinding(each, skill))),
    more > 0 && md.paragraph(`${more} more of the same are in the JSON report.`),
  ]);
}

/** What was waived or not assessed, and whose rubric it is. */
export function closingNotes(card: Scorecard, rubric: Rubric, skill: SkillResult): md.Blocks {
  const reasons = unassessedOf(card).map(({ reason, rules }) =>
    md.paragraph(md.joined(rules.map(md.code)), ': ', md.message(reason)),
  );
  const waived = card.waived.map((each) =>
    md.paragraph(findingWithPlace(each, skill), ' Reason: ', each.reason),
  );
  const withheld = card.withheld ? `, and ${plural(card.withheld, 'point')} withheld` : '';
  return [
    waived.length > 0 && [md.paragraph('Waived:'), md.list(waived)],
    card.provisional && [
      md.paragraph(
        `The result is provisional: ${card.assessed} of ${card.criteria} criteria were assessed${withheld}. Not assessed:`,
      ),
      md.list(reasons),
    ],
    !!rubric.credit && md.paragraph(md.emphasis(md.message(rubric.credit))),
  ];
}

/** For each of these rules, the first of a scorecard's findings. */
export function firstFindingsOf(rules: readonly string[], { findings }: Scorecard): Finding[] {
  return rules.flatMap((rule) => findings.find((each) => each.rule === rule) ?? []);
}

export function findingsIn({ id }: DimensionScore, { findings }: Scorecard): Finding[] {
  return findings.filter(({ dimension }) => dimension === id);
}
