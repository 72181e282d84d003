import { groupBy } from '../collections.js';
import { withoutOverlaps, type Fix } from '../skill/edits.js';
import { editSkill, type Skill } from '../skill/skill.js';
import { assess, type Assessment, type Scoring } from './assess.js';
import { price } from './price.js';
import type { Rubric } from './rubric.js';
import { SEVERITIES } from './schema.js';
import type { Finding } from './scorecard.js';

/** Each trial rescores the skill, so their number is bounded. An untried fix is not offered. */
const MOST_TRIALS = 24;
const MOST_TRIAL_CHARACTERS = 3_000_000;

export interface Scored {
  skill: Skill;
  rubric: Rubric;
  scoring: Scoring;
  assessments: readonly Assessment[];
}

/** Removes every fix that does not prove itself. A rule's fixes in one file are tried together. */
export function withVerifiedFixes(scored: Scored): Assessment[] {
  let trials = Math.min(MOST_TRIALS, MOST_TRIAL_CHARACTERS / (scored.skill.text.length + 1));
  const holds = (findings: Finding[]) => trials-- > 0 && fixesHold(scored, findings);
  const verified = new Set<Finding>();
  const all = scored.assessments.flatMap(({ findings }) => findings).sort(bySeverity);
  const fixable = all.filter(({ fix }) => fix);
  for (const group of groupBy(fixable, ({ rule, path }) => `${rule} ${path}`).values()) {
    const apart = new Set(withoutOverlaps(group.flatMap(({ fix }) => fix ?? [])));
    const together = group.filter(({ fix }) => fix && apart.has(fix));
    if (together.length > 1 && holds(together)) for (const each of together) verified.add(each);
    for (const each of group) if (!verified.has(each) && holds([each])) verified.add(each);
  }
  return scored.assessments.map((assessment) => ({
    ...assessment,
    findings: assessment.findings.map((each) => (verified.has(each) ? each : withoutFix(each))),
  }));
}

/** Applies the fixes of findings of one rule: they must go, and nothing may be the worse for it. */
function fixesHold(scored: Scored, findings: readonly Finding[]): boolean {
  const [first] = findings;
  if (!first) return false;
  const fixes = findings.flatMap(({ fix }) => fix ?? []);
  const after = rescoreWith(scored, first.path, fixes, first.severity);
  const count = (assessments: readonly Assessment[]) =>
    assessments.find(({ criterion }) => criterion.id === first.rule)?.weight ?? 0;
  if (!after) return false;
  const remaining = after
    .flatMap((each) => each.findings)
    .filter(({ rule }) => rule === first.rule);
  const before = scored.assessments.flatMap((each) => each.findings);
  const listed = before.filter(({ rule }) => rule === first.rule).length;
  return (
    remaining.length <= listed - findings.length ||
    count(after) <= count(scored.assessments) - findings.length
  );
}

/**
 * The assessments after edits, or undefined if the score falls or a rule as grave as `severity`
 * finds more than it did.
 */
export function rescoreWith(
  { skill, rubric, scoring, assessments }: Scored,
  path: string,
  fixes: readonly Fix[],
  severity: Finding['severity'],
): Assessment[] | undefined {
  const edited = editSkill(skill, path, fixes);
  if (edited.refusal || edited.frontmatter.problems.length > skill.frontmatter.problems.length) {
    return undefined;
  }
  const after = assess(edited, rubric, scoring);
  const worse = after.some(({ criterion, findings }, index) => {
    const before = assessments[index];
    if (!before || before.outcome === 'not-assessed') return false;
    return bySeverity(criterion, { severity }) <= 0 && findings.length > before.findings.length;
  });
  const fell = price(rubric, after).total < price(rubric, assessments).total - 1e-9;
  return worse || fell ? undefined : after;
}

export function bySeverity(
  left: Pick<Finding, 'severity'>,
  right: Pick<Finding, 'severity'>,
): number {
  return SEVERITIES.indexOf(left.severity) - SEVERITIES.indexOf(right.severity);
}

function withoutFix(finding: Finding): Finding {
  if (!finding.fix) return finding;
  const copy = { ...finding };
  delete copy.fix;
  return copy;
}
