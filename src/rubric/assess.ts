import {
  notAssessed,
  type Context,
  type Detection,
  type Observation,
} from '../detectors/detector.js';
import type { Skill } from '../skill/skill.js';
import { toFindings } from './finding.js';
import type { Criterion, Rubric } from './rubric.js';
import type { Finding, Outcome, WaivedFinding } from './scorecard.js';

export interface Scoring extends Context {
  /** The language of the findings, for rubrics that have a translation. */
  language: string;
  /** The reason why a finding is waived, if it is. */
  waiverFor?: (skill: Skill, finding: Finding) => string | undefined;
}

/** How a criterion ended for one skill, before it is scored. */
export interface Assessment {
  criterion: Criterion;
  outcome: Outcome;
  /** Why it was not assessed, or does not apply. */
  reason?: string;
  findings: readonly Finding[];
  waived: readonly WaivedFinding[];
  /** The findings' weights, added up. */
  weight: number;
}

/** Findings of one rule past this many cost points but are not listed. */
export const MOST_FINDINGS = 100;

const NEEDS_A_MODEL = notAssessed('It needs the judgement of a model.');

/** What each criterion's detector found, in their order. Undefined where there is no detector. */
export type Detections = readonly (Detection | undefined)[];

export function assess(
  skill: Skill,
  { criteria, infoIfInstalled }: Pick<Rubric, 'criteria' | 'infoIfInstalled'>,
  scoring: Scoring,
  detections: Detections = criteria.map((each) => each.detect?.(skill, scoring)),
): Assessment[] {
  return criteria.map((criterion, index) => {
    const detection = detections[index] ?? NEEDS_A_MODEL;
    if (!Array.isArray(detection))
      return inconclusive(criterion, detection.outcome, detection.reason);
    // `yieldsTo` names criteria that report the same fault, which must be charged only once.
    const preferred = (criterion.yieldsTo ?? []).flatMap((id) => {
      const theirs = detections[criteria.findIndex((each) => each.id === id)];
      return Array.isArray(theirs) ? theirs.slice(0, MOST_FINDINGS) : [];
    });
    // The next update would undo a correction to an installed copy.
    const isMarginal =
      infoIfInstalled?.includes(criterion.dimension) && scoring.repository?.isVendored(skill.path);
    const own = detection
      .filter((each) => !preferred.some((other) => shareLines(each, other)))
      .map((each) => (isMarginal ? { ...each, isMarginal } : each));
    return own.length > 0 ? assessObservations(skill, criterion, own, scoring) : passed(criterion);
  });
}

export function assessObservations(
  skill: Skill,
  criterion: Criterion,
  observations: readonly Observation[],
  { language, waiverFor, agents }: Scoring,
): Assessment {
  const first = toFindings(skill, criterion, observations.slice(0, MOST_FINDINGS), language);
  // A waiver may accept only some findings, and those must not crowd out the others.
  const mayHide =
    observations.length > MOST_FINDINGS && first.some((each) => waiverFor?.(skill, each));
  const listed = mayHide ? toFindings(skill, criterion, observations, language) : first;
  const waived: WaivedFinding[] = [];
  let weight = 0;
  const findings = listed
    .filter((finding, index) => {
      const reason = waiverFor?.(skill, finding);
      if (reason === undefined) weight += observations[index]?.weight ?? 1;
      else if (waived.length < MOST_FINDINGS) waived.push({ ...finding, reason });
      return reason === undefined;
    })
    .slice(0, MOST_FINDINGS);
  if (findings.length === 0) return { ...passed(criterion), waived };
  for (const unlisted of observations.slice(listed.length)) weight += unlisted.weight ?? 1;
  const failed: Assessment = { criterion, outcome: 'failed', findings, waived, weight };
  return agents.length > 0 ? withRefusalsFatal(failed) : failed;
}

/** What is a warning for any agent is a fatal error once an agent that refuses it is targeted. */
function withRefusalsFatal(assessment: Assessment): Assessment {
  const { criterion, findings } = assessment;
  const isRefused = ({ refusedBy = [] }: Finding) => refusedBy.length > 0;
  if (criterion.capIfRefused === undefined || !findings.some(isRefused)) return assessment;
  return {
    ...assessment,
    criterion: { ...criterion, severity: 'error', fatal: true, capTotal: criterion.capIfRefused },
    findings: findings.map((each) =>
      isRefused(each) ? { ...each, severity: 'error' } : { ...each, refusedBy: [] },
    ),
  };
}

export function inconclusive(criterion: Criterion, outcome: Outcome, reason: string): Assessment {
  return { criterion, outcome, reason, findings: [], waived: [], weight: 0 };
}

export function passed(criterion: Criterion): Assessment {
  return { criterion, outcome: 'passed', findings: [], waived: [], weight: 0 };
}

function shareLines(one: Observation, other: Observation): boolean {
  if (one.path !== other.path) return false;
  if (one.line === undefined || other.line === undefined) return one.line === other.line;
  return one.line <= (other.endLine ?? other.line) && other.line <= (one.endLine ?? one.line);
}
