import { collectionOf } from '../../analysis/competitors.js';
import type { Finding, Scorecard } from '../../rubric/scorecard.js';
import { folderOf } from '../../util/paths.js';
import { formatNumber, plural } from '../../util/text.js';
import { visible } from '../inert.js';
import {
  assessedCount,
  describeFix,
  describeTokens,
  dimensionPoints,
  gainOf,
  gradeAndPoints,
  pointsOf,
  stepsOf,
  tagsOf,
  titleOf,
  totalExplanation,
  unassessedOf,
} from '../phrases.js';
import type { Report, SkillResult } from '../../review/report.js';
import { findingsByModel, gatingFindings, ofSeverity, worstFirst } from '../../review/queries.js';

/** Stores a text in a list without duplicates, and gives its index. */
type Intern = (text: string) => number;

/** What the catalogue's script shows, already in words. Texts that recur are stored once. */
export function catalogueData(report: Report) {
  const texts = new Map<string, number>();
  const intern: Intern = (text) => {
    if (!texts.has(text)) texts.set(text, texts.size);
    return texts.get(text) ?? 0;
  };
  const skills = worstFirst(report.skills).map((skill) => rowOf(report, skill, intern));
  return { skills, texts: [...texts.keys()].map((text) => visible(text.trim())) };
}

/** The findings that the table and the list of rules count. */
export function countedFindings(skill: SkillResult): Finding[] {
  return [...gatingFindings(skill), ...(skill.review?.defects ?? [])];
}

function rowOf({ gate }: Report, skill: SkillResult, intern: Intern) {
  const { scorecards, tokens, change, opinion } = skill;
  const [gating] = scorecards;
  const findings = gatingFindings(skill);
  const before = change?.before[0];
  const remarks = [gating.cappedBy?.length && 'capped', gating.provisional && 'provisional'];
  const byModel = `Opinion of ${opinion?.model ?? ''}`;
  const success = gate === 'off' ? 'not gated' : 'passes';
  return {
    name: visible(skill.name),
    path: visible(skill.path),
    groups: groupsOf(skill).map(intern),
    rules: [...new Set(countedFindings(skill).map(({ rule }) => visible(rule)))],
    passed: skill.passed,
    gate: visible(skill.passed ? success : skill.failures.join(', ')),
    grade: gating.grade,
    score: gating.score,
    points: [pointsOf(gating), ...remarks].filter(Boolean).join(', '),
    was: before && before.score !== gating.score ? gradeAndPoints(before) : undefined,
    errors: ofSeverity(countedFindings(skill), 'error').length,
    warnings: ofSeverity(countedFindings(skill), 'warning').length,
    always: tokens.always,
    onTrigger: tokens.onTrigger,
    onDemand: tokens.onDemand,
    ...competitionOf(skill, intern),
    review: reviewOf(skill, intern),
    notes: [
      `Costs ${describeTokens(tokens)}.`,
      ...(change?.fixed ?? []).map(({ message }) => `Fixed: ${message}`),
      ...(opinion?.notes ?? []).map((note) => `${byModel}: ${note}`),
    ].map(intern),
    cards: [
      ...scorecards.map((card) =>
        cardOf(card.rubric, card, card === gating ? findings : card.findings, intern),
      ),
      ...(opinion?.scorecards ?? []).map((card) =>
        cardOf(`${byModel} under ${card.rubric}`, card, findingsByModel(card), intern),
      ),
    ],
  };
}

function groupsOf({ path, plugins }: SkillResult): string[] {
  if (plugins) return plugins.map((name) => `Plugin ${name}`);
  const folder = collectionOf({ folder: folderOf(path) });
  return [folder ? `Folder ${folder}/` : 'Other folders'];
}

function competitionOf({ competitors, competition }: SkillResult, intern: Intern) {
  const { count = competitors.length, isComplete = true, overlaps = [] } = competition ?? {};
  const reasons = overlaps.map(({ similarity, words }) => {
    const shared = words.length > 0 ? `: ${words.join(', ')}` : '';
    return `${Math.round(100 * similarity)}% of terms in common${shared}`;
  });
  const unlisted = count - competitors.length;
  const others = `and ${isComplete ? '' : 'at least '}${formatNumber(unlisted)} more`;
  return {
    competing: count,
    mayHaveMore: !isComplete || undefined,
    competitors: competitors.map((path, index) => [intern(path), intern(reasons[index] ?? '')]),
    unlisted: unlisted > 0 ? others : undefined,
  };
}

function reviewOf({ review }: SkillResult, intern: Intern) {
  if (!review || review.outcome === 'unchanged') return undefined;
  const { model, outcome, defects, waived, notes } = review;
  const found = outcome === 'failed' ? 'not done' : plural(defects.length, 'defect');
  return {
    title: intern(`Review by ${model}: ${found}`),
    findings: defects.map((defect) => findingOf(defect, intern)),
    notes: [...waived.map(waiverNote), ...notes].map(intern),
  };
}

function waiverNote({ rule, reason }: { rule: string; reason: string }): string {
  return `Waived: \`${rule}\` (${reason})`;
}

function cardOf(name: string, card: Scorecard, findings: readonly Finding[], intern: Intern) {
  const provisional = card.provisional ? `, provisional (${assessedCount(card)})` : '';
  const explanation = totalExplanation(card);
  return {
    title: intern(`${name}: ${gradeAndPoints(card)}${provisional}`),
    dimensions: card.dimensions.map((each) => [
      intern(each.name),
      intern(dimensionPoints(each)),
      each.score === null ? null : Math.round((100 * each.score) / each.max),
    ]),
    explanation: explanation === undefined ? undefined : intern(explanation),
    steps: stepsOf(card).map((step) => [gainOf(step), intern(titleOf(step))]),
    findings: findings.map((finding) => findingOf(finding, intern)),
    notes: [
      ...card.waived.map(waiverNote),
      ...unassessedOf(card).map(
        ({ reason, rules }) => `Not assessed: ${rules.join(', ')}. ${reason}`,
      ),
    ].map(intern),
  };
}

function findingOf(finding: Finding, intern: Intern) {
  const { severity, line, fix, advice } = finding;
  return {
    severity,
    rule: intern(finding.rule),
    path: intern(finding.path),
    line,
    tag: visible(tagsOf(finding).join(', ')) || undefined,
    message: intern(finding.message),
    why: intern(fix || !advice ? finding.why : `${finding.why} Guidance: ${advice}`),
    excerpt: finding.excerpt?.map(visible),
    mark: markOf(finding),
    edit: fix && intern(describeFix(fix)),
    fix: fix?.text ? fix.text.split('\n').map(visible) : undefined,
  };
}

/** The evidence, where it picks out a part of its line. */
function markOf({ evidence, excerpt = [] }: Finding): string | undefined {
  if (!evidence) return undefined;
  const line = excerpt.find((each) => each.includes(evidence));
  return line && !line.trim().startsWith(evidence) ? visible(evidence) : undefined;
}
