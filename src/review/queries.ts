import { MODEL_MARKS, type ModelMark } from '../model/judge/opinion.js';
import type { Rubric } from '../rubric/rubric.js';
import type { Severity } from '../rubric/schema.js';
import type { Finding, Scorecard } from '../rubric/scorecard.js';
import { compareText } from '../util/text.js';
import type { Report, SkillResult } from './report.js';

/** The gating rubric's findings, preceded by any load errors that it does not report itself. */
export function gatingFindings(skill: SkillResult): Finding[] {
  const { findings } = skill.scorecards[0];
  const known = new Set(findings.map(({ fingerprint }) => fingerprint));
  return [...skill.loadErrors.filter(({ fingerprint }) => !known.has(fingerprint)), ...findings];
}

export function ofSeverity(findings: readonly Finding[], severity: Severity): Finding[] {
  return findings.filter((finding) => finding.severity === severity);
}

/** An error or a warning. Info is advice. */
export function isSerious({ severity }: Finding): boolean {
  return severity !== 'info';
}

export function hasError({ findings }: Scorecard): boolean {
  return findings.some(({ severity }) => severity === 'error');
}

/** The gating rubric's findings in every skill, and then the repository's own. */
export function allFindings({ skills, findings }: Report): Finding[] {
  return [...skills.flatMap(gatingFindings), ...findings];
}

/** For sorting findings. */
export function newFirst(left: Finding, right: Finding): number {
  return Number(left.status === 'existing') - Number(right.status === 'existing');
}

/** Failures first, then the lowest scores. */
export function worstFirst(skills: readonly SkillResult[]): SkillResult[] {
  return skills.toSorted(
    (left, right) =>
      Number(left.passed) - Number(right.passed) ||
      left.scorecards[0].score - right.scorecards[0].score ||
      compareText(left.path, right.path),
  );
}

/** How many skills have each of the gating rubric's grades, best first. */
export function distributionOf(
  { skills }: Report,
  rubrics: readonly Rubric[],
): { grade: string; count: number }[] {
  const counts = new Map(rubrics[0]?.grades.map(({ name }) => [name, 0]));
  for (const { scorecards } of skills) {
    counts.set(scorecards[0].grade, (counts.get(scorecards[0].grade) ?? 0) + 1);
  }
  return [...counts].map(([grade, count]) => ({ grade, count }));
}

/** The model's scorecard under a rubric: by default, the one that gates. */
export function opinionOn(skill: SkillResult, rubric = skill.scorecards[0].rubric) {
  return skill.opinion?.scorecards.find((card) => card.rubric === rubric);
}

/** What the model added to the repeatable findings, which its scorecards also hold. */
export function findingsByModel({ findings }: Scorecard): Finding[] {
  return findings.filter(({ model }) => model);
}

export function markOn({ measures }: Scorecard, dimension: string): ModelMark | undefined {
  return (measures[MODEL_MARKS] as ModelMark[] | undefined)?.find(
    (mark) => mark.dimension === dimension,
  );
}

/** Why the model gave each dimension its points, as "D1: Knowledge Delta, 12/20: …". */
export function reasonsByModel(card: Scorecard): string[] {
  return card.dimensions.flatMap(({ id, name, score, max }) => {
    const mark = markOn(card, id);
    if (!mark || score === null) return [];
    const capped = mark.points > score ? ` (the model gave ${mark.points}, over a cap)` : '';
    const line = mark.line === undefined ? '' : ` (line ${mark.line})`;
    return `${name}, ${score}/${max}${capped}: ${mark.reason}${line}`;
  });
}

/** The findings of one severity that the change brings. */
export function newFindings(findings: readonly Finding[], severity: Severity): Finding[] {
  return ofSeverity(findings, severity).filter(({ status }) => status === 'new');
}

/** Whether the skill has an earlier version to be compared with. If not, it is reviewed whole. */
export function isCompared({ change }: SkillResult): boolean {
  return change !== undefined && change.before.length > 0;
}

/** Whether nothing in the skill could be checked. */
export function isUnread({ scorecards }: SkillResult): boolean {
  return scorecards[0].dimensions.every(({ score }) => score === null);
}

/** The errors about the repository that fail the gate, unless it is off. */
export function blockingFindings({ findings, gate }: Pick<Report, 'findings' | 'gate'>): Finding[] {
  return ofSeverity(findings, 'error').filter(
    ({ status }) => gate !== 'regressions' || status !== 'existing',
  );
}

/** Whether the change has lowered a skill's grade. */
export function hasFallen({ change, scorecards: [now] }: SkillResult): boolean {
  const was = change?.before[0];
  return was !== undefined && now.score < was.score && now.grade !== was.grade;
}
