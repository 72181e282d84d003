import { groupBy, sum } from '../util/collections.js';
import { markdownFilesOf } from '../skill/markdown/file.js';
import { withoutOverlaps, type Fix } from '../skill/edits.js';
import { editSkill, type Skill } from '../skill/skill.js';
import { assess, MOST_FINDINGS, type Assessment, type Detections, type Scoring } from './assess.js';
import { computeScore } from './compute-score.js';
import type { Criterion, Rubric } from './rubric.js';
import { SEVERITIES } from './schema.js';
import type { Finding } from './scorecard.js';

/** Each trial rescores the skill, so their number is bounded. An untried fix is not offered. */
const MOST_TRIALS = 24;
const LEAST_TRIALS = 3;
const MOST_TRIAL_CHARACTERS = 3_000_000;
/** A rule with more fixes than this has them tried as a batch, which is halved while it fails. */
const MOST_TRIED_ALONE = 3;

/** A skill assessed under one rubric, with all that is needed to assess it again. */
export interface Scored {
  skill: Skill;
  rubric: Rubric;
  scoring: Scoring;
  detections: Detections;
  assessments: readonly Assessment[];
}

type Fixable = Finding & { fix: Fix };
type Trial = (findings: readonly Fixable[]) => boolean;

/** Removes every fix that fails when tried, either alone or with the other fixes of its file. */
export function withVerifiedFixes(scored: Scored): readonly Assessment[] {
  const characters = sum(markdownFilesOf(scored.skill).map(({ text }) => text.length));
  let trials = Math.min(MOST_TRIALS, Math.max(LEAST_TRIALS, MOST_TRIAL_CHARACTERS / characters));
  const works: Trial = (findings) => trials-- > 0 && fixesWork(scored, findings);
  const fixable = scored.assessments
    .flatMap(({ findings }) => findings)
    .filter(hasFix)
    .sort(bySeverity);
  const verified = new Set<Finding>(verifiedAmong(fixable, works));
  return scored.assessments.map((assessment) => ({
    ...assessment,
    findings: assessment.findings.map((each) => (verified.has(each) ? each : withoutFix(each))),
    waived: assessment.waived.map(withoutFix),
  }));
}

function hasFix(finding: Finding): finding is Fixable {
  return finding.fix !== undefined;
}

/** The findings whose fixes work, most severe first. Of two that overlap, the first wins. */
function verifiedAmong(findings: readonly Fixable[], works: Trial): Fixable[] {
  const accepted: Fixable[] = [];
  const tryToAccept = (candidates: readonly Fixable[]) => {
    const paths = new Set(candidates.map(({ path }) => path));
    const neighbours = accepted.filter(({ path }) => paths.has(path));
    const all = nonOverlapping([...neighbours, ...candidates]);
    const joinsOthers = neighbours.length > 0 && candidates.some((each) => all.includes(each));
    if (!works(candidates) || (joinsOthers && !works(all))) return false;
    accepted.push(...candidates);
    return true;
  };
  // The queue grows as it is read, so every rule has a first trial before any has a second.
  const queue = [...groupBy(findings, ({ rule }) => rule).values()];
  for (const group of queue) {
    const batch = nonOverlapping(group);
    if (batch.length <= MOST_TRIED_ALONE) {
      for (const each of group) tryToAccept([each]);
    } else if (tryToAccept(batch)) {
      queue.push(group.filter((each) => !batch.includes(each)));
    } else {
      const half = Math.ceil(group.length / 2);
      queue.push(group.slice(0, half), group.slice(half));
    }
  }
  return accepted;
}

function fixesByPath(findings: readonly Fixable[]): [string, Fix[]][] {
  return Array.from(
    groupBy(findings, ({ path }) => path),
    ([path, inFile]) => [path, inFile.map(({ fix }) => fix)],
  );
}

function nonOverlapping(findings: readonly Fixable[]): Fixable[] {
  const kept = new Set(fixesByPath(findings).flatMap(([, fixes]) => withoutOverlaps(fixes)));
  return findings.filter(({ fix }) => kept.has(fix));
}

/**
 * Whether these fixes remove their findings and make nothing else worse. They are too small for an
 * estimate of the whole text to judge, so those estimates are not made again.
 */
function fixesWork(scored: Scored, findings: readonly Fixable[]): boolean {
  const [mostSevere] = findings;
  if (!mostSevere) return false;
  const edited = fixesByPath(findings).reduce(
    (skill, [path, fixes]) => editSkill(skill, path, fixes),
    scored.skill,
  );
  const fixed = groupBy(findings, ({ rule }) => rule);
  const isLeftAsItWas = ({ id, drifts }: Criterion) => drifts === true && !fixed.has(id);
  const after = rescore(scored, edited, mostSevere.severity, isLeftAsItWas);
  return scored.assessments.every((before, index) => {
    const count = fixed.get(before.criterion.id)?.length;
    const now = after?.[index];
    return now !== undefined && (count === undefined || hasFewerFindings(before, now, count));
  });
}

function hasFewerFindings(before: Assessment, after: Assessment, count: number): boolean {
  if (after.outcome === 'not-assessed') return false;
  if (after.findings.length <= before.findings.length - count) return true;
  // In a list that was cut off, other findings replace the fixed ones, so only the weight falls.
  const isCutOff = before.findings.length + before.waived.length >= MOST_FINDINGS;
  return isCutOff && after.weight <= before.weight - count;
}

/**
 * The assessments after edits, or undefined if the score falls or a rule as severe as `severity`
 * finds more than it did.
 */
export function rescoreWith(
  scored: Scored,
  path: string,
  fixes: readonly Fix[],
  severity: Finding['severity'],
): Assessment[] | undefined {
  return rescore(scored, editSkill(scored.skill, path, fixes), severity);
}

function rescore(
  { skill, rubric, scoring, detections, assessments }: Scored,
  edited: Skill,
  severity: Finding['severity'],
  isLeftAsItWas?: (criterion: Criterion) => boolean,
): Assessment[] | undefined {
  // Not every rubric has a rule for broken frontmatter, and no fix may break it under any.
  if (edited.refusal || edited.frontmatter.problems.length > skill.frontmatter.problems.length) {
    return undefined;
  }
  const found = rubric.criteria.map((each, index) =>
    isLeftAsItWas?.(each) ? detections[index] : each.detect?.(edited, scoring),
  );
  const after = assess(edited, rubric, scoring, found);
  const worse = after.some(({ criterion, findings }, index) => {
    const before = assessments[index];
    if (!before || before.outcome === 'not-assessed') return false;
    return bySeverity(criterion, { severity }) <= 0 && findings.length > before.findings.length;
  });
  // An estimate that drifts with every word cannot say whether one edit is for the worse.
  const totalOf = (among: readonly Assessment[]) =>
    computeScore(
      rubric,
      among.map((each) => (each.criterion.drifts ? { ...each, weight: 0 } : each)),
    ).total;
  const fell = totalOf(after) < totalOf(assessments) - 1e-9;
  return worse || fell ? undefined : after;
}

export function bySeverity(
  left: Pick<Finding, 'severity'>,
  right: Pick<Finding, 'severity'>,
): number {
  return SEVERITIES.indexOf(left.severity) - SEVERITIES.indexOf(right.severity);
}

function withoutFix<Item extends Finding>(finding: Item): Item {
  if (!finding.fix) return finding;
  const copy = { ...finding };
  delete copy.fix;
  return copy;
}
