import type { Scorecard } from '../rubric/scorecard.js';
import { firstAndMore, formatNumber, listOf, plural, quote, truncate } from '../util/text.js';
import { folderOf, isSkillFile } from '../util/paths.js';
import { inert } from './inert.js';
import { gradeAndPoints, locationOf } from './phrases.js';
import type { Report, SkillResult } from '../review/report.js';
import {
  blockingFindings,
  gatingFindings,
  hasFallen,
  isCompared,
  newFindings,
  worstFirst,
} from '../review/queries.js';

/** GitHub's limit for a status's description. */
const STATUS_CHARACTERS = 140;
const NAME_CHARACTERS = 40;
const MOST_NAMED = 3;

export interface Override {
  /** The label that passes the gate whatever the skills score. */
  overriddenBy?: string;
}

/** The verdict as plain text that a commit status accepts. */
export function verdictOf(report: Report, override: Override = {}): string {
  const plain = (text: string) =>
    inert(text.replaceAll('`', '')).replace(/[\u{10000}-\u{10FFFF}]/gu, '?');
  const skipped = truncate(plain(notReviewed(report)), STATUS_CHARACTERS / 2);
  return truncate(plain(outcomeOf(report, override)), STATUS_CHARACTERS - skipped.length) + skipped;
}

/** The verdict in one line, in which backticks mark code. */
export function verdictMessage(report: Report, override: Override = {}): string {
  return outcomeOf(report, override) + notReviewed(report);
}

/** Names as many of the skipped skills as half a status has room for. */
function notReviewed({ skipped }: Report): string {
  const names = skipped.map(({ path }) => {
    const folder = (isSkillFile(path) && folderOf(path)) || path;
    const short = folder.length > NAME_CHARACTERS ? folder.split('/').slice(-2).join('/') : folder;
    return quote(short, NAME_CHARACTERS);
  });
  const lists = names
    .slice(0, MOST_NAMED)
    .map((_, index) => `; not reviewed: ${listOf(firstAndMore(names, index + 1))}`);
  return lists.findLast((each) => each.length <= STATUS_CHARACTERS / 2) ?? lists[0] ?? '';
}

function outcomeOf(report: Report, { overriddenBy }: Override): string {
  const failing = worstFirst(report.skills.filter(({ passed }) => !passed));
  const error = report.passed ? undefined : blockingFindings(report)[0];
  if (failing.length === 0 && !error) return successOf(report);
  const opening = overriddenBy ? `Passed by override (label ${quote(overriddenBy, 50)})` : 'Failed';
  if (error) {
    const skills = failing.length > 0 ? `${plural(failing.length, 'skill')}, and ` : '';
    return `${opening}: ${skills}an error in ${quote(locationOf(error))}`;
  }
  const [only] = report.skills;
  if (only && report.skills.length === 1) {
    return `${opening}: ${nameAndGrade(only)}, ${listOf(only.failures)}`;
  }
  const verb = failing.length === 1 ? 'fails' : 'fail';
  const count = `${opening}: ${formatNumber(failing.length)} of ${plural(report.skills.length, 'skill')} ${verb} the gate`;
  const named = `${count}: ${listOf(failing.map((skill) => `${nameOf(skill)} (${skill.failures.join(', ')})`))}`;
  return failing.length <= MOST_NAMED && named.length <= STATUS_CHARACTERS ? named : count;
}

/** The gating scorecard of the skill that scores least. */
export function lowestOf(report: Report): Scorecard | undefined {
  return lowestSkill(report)?.scorecards[0];
}

function lowestSkill({ skills }: Report): SkillResult | undefined {
  return skills.toSorted((left, right) => left.scorecards[0].score - right.scorecards[0].score)[0];
}

function successOf(report: Report): string {
  const { skills, gate } = report;
  const lowest = lowestSkill(report);
  if (!lowest) return nothingScored(report);
  const compared = gate === 'regressions' && skills.some(isCompared);
  const caveats = caveatsOf(report);
  const despite = caveats && ` with ${caveats}`;
  if (skills.length === 1) {
    if (gate === 'off') return `Not gated: ${nameAndGrade(lowest)}`;
    const basis = compared ? !caveats && 'with no regression' : `threshold ${lowest.threshold}`;
    return `Passed${despite}: ${nameAndGrade(lowest)}${basis ? `, ${basis}` : ''}`;
  }
  const count = plural(skills.length, 'skill');
  const least = `the lowest grade is ${gradeAndPoints(lowest.scorecards[0])}`;
  if (gate === 'off') return `Not gated: ${count} scored; ${least}`;
  if (compared)
    return `Passed${despite}: ${caveats ? count : `no regression in ${count}`}; ${least}`;
  const isShared = skills.every(({ threshold }) => threshold === lowest.threshold);
  const all = skills.length === 2 ? 'both skills' : `all ${count}`;
  return `Passed${despite}: ${all} reach ${isShared ? lowest.threshold : 'their thresholds'}; ${least}`;
}

/** What got worse in skills that already existed, though not by enough to fail. */
function caveatsOf({ skills, findings }: Report): string {
  const existing = skills.filter(isCompared);
  const all = [...existing.flatMap(gatingFindings), ...findings];
  const warnings = newFindings(all, 'warning').length;
  const falls = existing.filter(hasFallen).flatMap(({ change, scorecards: [now] }) => {
    const was = change?.before[0];
    return was ? `a fall from ${was.grade} to ${now.grade}` : [];
  });
  return listOf([
    ...(warnings > 0 ? [plural(warnings, 'new warning')] : []),
    ...(falls.length > 1 ? [plural(falls.length, 'lower grade')] : falls),
  ]);
}

function nothingScored(report: Report): string {
  const { removed } = report;
  const caveats = caveatsOf(report);
  return `Passed${caveats && ` with ${caveats}`}: no skill to score${removed.length > 0 ? ` (${formatNumber(removed.length)} removed)` : ''}`;
}

function nameAndGrade(skill: SkillResult): string {
  return `${nameOf(skill)} gets ${gradeAndPoints(skill.scorecards[0])}`;
}

function nameOf({ name }: SkillResult): string {
  return quote(name, NAME_CHARACTERS);
}
