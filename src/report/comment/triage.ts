import { failsOnScore, failsOnWarnings } from '../../review/gate.js';
import {
  blockingFindings,
  gatingFindings,
  isCompared,
  isSerious,
  worstFirst,
} from '../../review/queries.js';
import type { SkillResult } from '../../review/report.js';
import { parseThreshold, reaches } from '../../rubric/grade.js';
import type { Finding } from '../../rubric/scorecard.js';
import { bySeverity } from '../../rubric/verify-fixes.js';
import { groupBy } from '../../util/collections.js';
import type { RenderContext } from './context.js';

/** A finding with its skill. The repository's own have none. */
export interface OwnedFinding {
  finding: Finding;
  skill?: SkillResult;
}

/** One of a skill's best improvements, with the findings that no other list has. */
export interface Gain {
  points: number;
  findings: OwnedFinding[];
}

export interface SkillGains {
  skill: SkillResult;
  /** Those without which it stays below its threshold. */
  needed: Gain[];
  /** The others, for a skill that is reviewed whole. */
  optional: Gain[];
}

/** Where a scorecard says each finding. Each is in exactly one place. */
export interface Triage {
  blocking: OwnedFinding[];
  /** For each skill, failures first. */
  gains: SkillGains[];
  /** The other errors and warnings that were not there before. */
  fresh: OwnedFinding[];
  /** The same for info. */
  minor: OwnedFinding[];
  old: OwnedFinding[];
}

/** Where no one change gains a point, a skill below its threshold is shown this many findings. */
const MOST_TO_START_WITH = 3;

/** A key that is equal for findings which one sentence can describe. */
export function causeOf({ finding: { rule, cause, message } }: OwnedFinding): string {
  return cause ?? `${rule} ${message}`;
}

export function triage(context: RenderContext): Triage {
  const { report } = context;
  const skills = worstFirst(report.skills);
  const all: OwnedFinding[] = [
    ...report.findings.map((finding) => ({ finding })),
    ...skills.flatMap((skill) => gatingFindings(skill).map((finding) => ({ finding, skill }))),
  ].sort((left, right) => bySeverity(left.finding, right.finding));
  const outside = new Set(report.passed ? [] : blockingFindings(report));
  const blocking = new Set(
    all.filter(({ finding, skill }) =>
      skill ? blocks(context, skill, finding) : outside.has(finding),
    ),
  );

  const isFresh = ({ finding }: OwnedFinding) =>
    finding.status !== 'existing' && isSerious(finding);
  // A cause that several skills share is listed once, and not among each one's improvements.
  const shared = [...groupBy(all.filter(isFresh), causeOf).values()].filter(
    (group) => new Set(group.map(({ skill }) => skill)).size > 1,
  );
  const listed = new Set([...blocking, ...shared.flat()]);
  // Nor is an error ever listed as an improvement.
  const unlisted = groupBy(
    all.filter((each) => !listed.has(each) && each.finding.severity !== 'error'),
    ({ skill }) => skill,
  );
  const gains = skills.map((skill) => gainsOf(context, skill, unlisted.get(skill) ?? []));
  const inGains = new Set(
    gains.flatMap(({ needed, optional }) =>
      [...needed, ...optional].flatMap((gain) => gain.findings),
    ),
  );
  // One cause that blocks any skill is said once, among what blocks.
  const blockingCauses = new Set([
    ...[...blocking].map(causeOf),
    ...shared
      .flatMap((group) => (group.some((each) => isNeeded(context, each)) ? group : []))
      .map(causeOf),
  ]);
  const isBlocking = (each: OwnedFinding) =>
    blocking.has(each) || (listed.has(each) && blockingCauses.has(causeOf(each)));
  const rest = all.filter((each) => !isBlocking(each) && !inGains.has(each));
  return {
    blocking: all.filter(isBlocking),
    gains,
    fresh: rest.filter(isFresh),
    minor: rest.filter((each) => each.finding.status !== 'existing' && !isFresh(each)),
    old: rest.filter(({ finding }) => finding.status === 'existing'),
  };
}

function blocks({ report }: RenderContext, skill: SkillResult, finding: Finding): boolean {
  if (skill.passed) return false;
  if (finding.severity === 'error' && failsOnScore(skill)) return true;
  if (report.gate !== 'regressions' || !isCompared(skill) || finding.status !== 'new') return false;
  return finding.severity === 'error' || (finding.severity === 'warning' && failsOnWarnings(skill));
}

function isNeeded(context: RenderContext, { skill, finding }: OwnedFinding): boolean {
  const needed = skill?.scorecards[0].improvements.slice(0, countNeeded(context, skill));
  return needed?.some(({ rules }) => rules.includes(finding.rule)) ?? false;
}

/** How many of a skill's improvements, in their order, it takes to reach the threshold. */
function countNeeded({ rubrics: [rubric] }: RenderContext, skill: SkillResult): number {
  if (!rubric || !failsOnScore(skill)) return 0;
  const { percent } = parseThreshold(skill.threshold, rubric);
  const [{ score, max, improvements }] = skill.scorecards;
  let [count, total] = [0, score];
  for (const { gain } of improvements) {
    if (reaches(total, max, percent)) break;
    [count, total] = [count + 1, total + gain];
  }
  return count;
}

function gainsOf(context: RenderContext, skill: SkillResult, own: OwnedFinding[]): SkillGains {
  const [{ improvements }] = skill.scorecards;
  const all = improvements.map(({ gain, rules }) => ({
    points: gain,
    findings: own.filter(({ finding }) => rules.includes(finding.rule)),
  }));
  const count = countNeeded(context, skill);
  const isStuck = all.length === 0 && failsOnScore(skill) && skill.loadErrors.length === 0;
  const needed = isStuck
    ? [{ points: 0, findings: own.slice(0, MOST_TO_START_WITH) }]
    : all.slice(0, count);
  const hasFindings = ({ findings }: Gain) => findings.length > 0;
  return {
    skill,
    needed: needed.filter(hasFindings),
    optional: isCompared(skill) ? [] : all.slice(count).filter(hasFindings),
  };
}
