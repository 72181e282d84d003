import type { TokenCost } from '../analysis/size.js';
import { distributionOf } from '../review/queries.js';
import type { SkillResult, Report } from '../review/report.js';
import { round } from '../rubric/compute-score.js';
import type { Rubric } from '../rubric/rubric.js';
import { SEVERITIES } from '../rubric/schema.js';
import type { DimensionScore, Finding, Scorecard } from '../rubric/scorecard.js';
import type { LineEdit, Fix } from '../skill/edits.js';
import { groupBy, sum } from '../util/collections.js';
import { below, folderOf } from '../util/paths.js';
import { formatNumber, listOf, plural } from '../util/text.js';

// Wording that all formats share.

export type Graded = Pick<Scorecard, 'score' | 'max' | 'grade'>;

export const SEVERITY_NAMES = { error: 'Error', warning: 'Warning', info: 'Info' } as const;
export const SEVERITY_ICONS = { error: '❌', warning: '⚠️', info: 'ℹ️' } as const;

export function pointsOf({ score, max }: Graded): string {
  return `${score}/${max}`;
}

/** Whether the grade already includes the points, as "4 of 8" does. */
export function isGradeACount({ score, max, grade }: Graded): boolean {
  return grade === `${score} of ${max}`;
}

/** "B (86/100)". */
export function gradeAndPoints(card: Graded): string {
  return isGradeACount(card) ? card.grade : `${card.grade} (${pointsOf(card)})`;
}

export function dimensionPoints({ score, max, estimated }: DimensionScore): string {
  if (score === null) return 'not assessed';
  return `${score}/${max}${estimated ? ' (estimated)' : ''}`;
}

export function assessedCount({ assessed, criteria }: Scorecard): string {
  return `${assessed} of ${plural(criteria, 'criterion', 'criteria')} assessed`;
}

/** The criteria that were not assessed, by reason. */
export function unassessedOf({ notAssessed }: Scorecard): { reason: string; rules: string[] }[] {
  const groups = groupBy(Object.keys(notAssessed), (rule) => notAssessed[rule] ?? '');
  return [...groups].map(([reason, rules]) => ({ reason, rules }));
}

export function describeTokens({ always, onTrigger, onDemand }: TokenCost): string {
  const more = onDemand > 0 ? `, ${formatNumber(onDemand)} on demand` : '';
  return `about ${plural(always, 'token')} always loaded, ${formatNumber(onTrigger)} on trigger${more}`;
}

/** "A: 3 · B: 12", leaving out the grades that no skill has. */
export function describeGrades(report: Report, rubrics: readonly Rubric[]): string {
  return distributionOf(report, rubrics)
    .filter(({ count }) => count > 0)
    .map(({ grade, count }) => `${grade}: ${formatNumber(count)}`)
    .join(' · ');
}

export function linesOf({ line, endLine = line }: { line: number; endLine?: number }): string {
  return endLine > line ? `lines ${line}–${endLine}` : `line ${line}`;
}

/** A path and its line, in the form that editors and terminals turn into a link. */
export function locationOf({ path, line }: Pick<Finding, 'path' | 'line'>): string {
  return line === undefined ? path : `${path}:${line}`;
}

/** The bundled file that a finding is in, from the skill's folder. Undefined for the SKILL.md. */
export function bundledFileOf(skill: SkillResult, { path }: { path: string }): string | undefined {
  const own = [skill.path, skill.change?.previousPath ?? skill.path];
  if (own.includes(path)) return undefined;
  const folder = own.map(folderOf).find((each) => each && path.startsWith(`${each}/`));
  return folder ? below(folder, path) : path;
}

/** What a fix does, as the words that come before its text. */
export function describeEdit(fix: LineEdit): string {
  return fix.text ? `Replace ${linesOf(fix)} with:` : `Delete ${linesOf(fix)}.`;
}

/** The same, after whether it can be applied unread. */
export function describeFix(fix: Fix): string {
  return `${fix.safe ? 'Safe fix' : 'Fix to review'}. ${describeEdit(fix)}`;
}

/** Whether a finding is new, and which model made it. */
export function tagsOf({ status, model }: Finding): string[] {
  const tags = [status === 'existing' ? 'already there' : status, model && `from ${model}`];
  return tags.flatMap((tag) => tag ?? []);
}

interface ImprovementStep {
  /** Can be 0: a fault that caps the total comes first even when it gains nothing by itself. */
  gain: number;
  /** For each rule to satisfy, its title and its findings. */
  changes: { title: string; findings: Finding[] }[];
}

/** A scorecard's improvements, in words. */
export function stepsOf({ improvements, findings }: Scorecard): ImprovementStep[] {
  const byRule = groupBy(findings, ({ rule }) => rule);
  return improvements.map(({ rules, gain }) => ({
    gain,
    changes: rules.map((rule) => {
      const own = byRule.get(rule) ?? [];
      return { title: own[0]?.title ?? rule, findings: own };
    }),
  }));
}

/** "+12", or with a unit "+12 points". A change that only lifts a cap is "Needed". */
export function gainOf({ gain }: Pick<ImprovementStep, 'gain'>, unit?: string): string {
  if (gain === 0) return 'Needed';
  return `+${unit ? plural(gain, unit) : gain}`;
}

/** Says why the dimensions do not add up to the score, and why any points were withheld. */
export function totalExplanation(card: Scorecard): string | undefined {
  return [sumExplanation(card), withheldExplanation(card)].filter(Boolean).join(' ') || undefined;
}

function sumExplanation({ score, max, dimensions, cappedBy = [], findings }: Scorecard) {
  const assessed = dimensions.filter((each) => each.score !== null);
  const earned = round(sum(assessed.map((each) => each.score ?? 0)), 1);
  const possible = sum(assessed.map((each) => each.max));
  if (assessed.length === 0 || (possible === max && Math.abs(earned - score) < 1)) return undefined;
  const added = `These add up to ${earned}${possible === max ? '' : ` of ${possible}`}`;
  const titles = cappedBy.flatMap((id) => findings.find(({ rule }) => rule === id)?.title ?? []);
  if (titles.length > 0)
    return `${added}, but the total is held at ${score} until you ${listOf(titles.map(asClause))}.`;
  return earned === score ? undefined : `${added}, which counts as ${score} of ${max}.`;
}

/** A rule's title is an imperative, so it can go on from "you". */
function asClause(title: string): string {
  return title.charAt(0).toLowerCase() + title.slice(1);
}

function withheldExplanation({ withheld, notAssessed }: Scorecard): string | undefined {
  if (!withheld) return undefined;
  const points = `${plural(withheld, 'point')} ${withheld === 1 ? 'is' : 'are'} withheld`;
  return Object.hasOwn(notAssessed, 'substance')
    ? `Substance is not assessed in this language, so ${points}.`
    : `${points} for what was not assessed.`;
}

/** A step's title, with the place of each change: "Trim the body (line 40 and 2 more)". */
export function placedTitleOf({ changes }: ImprovementStep, skill: SkillResult): string {
  const placed = changes.map(({ title, findings: [first, ...others] }) => {
    const file = first && bundledFileOf(skill, first);
    const lines = first?.line === undefined ? '' : linesOf({ ...first, line: first.line });
    const place = [file, lines].filter(Boolean).join(', ');
    const more = others.length > 0 ? ` and ${formatNumber(others.length)} more` : '';
    return place ? `${title} (${place}${more})` : title;
  });
  return placed.join('; ');
}

export function titleOf({ changes }: ImprovementStep): string {
  return changes.map(({ title }) => title).join('; ');
}

/** "1 error", "2 warnings" and "3 info", leaving out those of which there are none. */
export function countsOf(findings: readonly Finding[]): string[] {
  const groups = groupBy(findings, ({ severity }) => severity);
  return SEVERITIES.flatMap((severity) => {
    const count = groups.get(severity)?.length;
    return count ? plural(count, severity, severity === 'info' ? 'info' : undefined) : [];
  });
}

/** Splits text in which backticks mark code. A backtick without a partner is text. */
export function spansOf(text: string): { value: string; isCode: boolean }[] {
  return text
    .split(/`([^`]+)`/)
    .map((value, index) => ({ value, isCode: index % 2 === 1 }))
    .filter(({ value }) => value);
}
