import type { Context, Detection, Observation } from '../detectors/detector.js';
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

/** How a criterion ended for one skill, before it is priced. */
export interface Assessment {
  criterion: Criterion;
  outcome: Outcome;
  reason: string | undefined;
  findings: readonly Finding[];
  waived: readonly WaivedFinding[];
  /** The findings' weights, added up. */
  weight: number;
}

/** Findings of one rule past this many are priced but not listed. */
export const MOST_FINDINGS = 100;

const NONE = [] as const;

/** What each criterion's detector found, in their order. Undefined where there is no detector. */
export type Detections = readonly (Detection | undefined)[];

export function assess(
  skill: Skill,
  rubric: Pick<Rubric, 'criteria'>,
  scoring: Scoring,
  detections: Detections = rubric.criteria.map((each) => each.detect?.(skill, scoring)),
): Assessment[] {
  return rubric.criteria.map((criterion, index) => {
    const detection = detections[index];
    if (!detection)
      return inconclusive(criterion, 'not-assessed', 'It needs the judgement of a model.');
    if (!Array.isArray(detection))
      return inconclusive(criterion, detection.outcome, detection.reason);
    if (!criterion.yieldsTo || detection.length === 0)
      return assessObservations(skill, criterion, detection, scoring);
    const charged = criterion.yieldsTo.flatMap((id) => {
      const theirs = detections[rubric.criteria.findIndex((each) => each.id === id)];
      return Array.isArray(theirs) ? theirs.slice(0, MOST_FINDINGS) : [];
    });
    const own = detection.filter((each) => !charged.some((other) => shareLines(each, other)));
    return assessObservations(skill, criterion, own, scoring);
  });
}

export function assessObservations(
  skill: Skill,
  criterion: Criterion,
  observations: readonly Observation[],
  { language, waiverFor }: Scoring,
): Assessment {
  if (observations.length === 0) return passed(criterion);
  const findings: Finding[] = [];
  const waived: WaivedFinding[] = [];
  let weight = 0;
  const listed = toFindings(skill, criterion, observations.slice(0, MOST_FINDINGS), language);
  listed.forEach((finding, index) => {
    const reason = waiverFor?.(skill, finding);
    if (reason !== undefined) {
      waived.push({ ...finding, reason });
      return;
    }
    findings.push(finding);
    weight += observations[index]?.weight ?? 1;
  });
  if (findings.length === 0) return { ...passed(criterion), waived };
  for (const unlisted of observations.slice(MOST_FINDINGS)) weight += unlisted.weight ?? 1;
  return { criterion, outcome: 'failed', reason: undefined, findings, waived, weight };
}

export function hasFindings({ findings, waived }: Assessment): boolean {
  return findings.length + waived.length > 0;
}

export function inconclusive(criterion: Criterion, outcome: Outcome, reason: string): Assessment {
  return { criterion, outcome, reason, findings: NONE, waived: NONE, weight: 0 };
}

function passed(criterion: Criterion): Assessment {
  return {
    criterion,
    outcome: 'passed',
    reason: undefined,
    findings: NONE,
    waived: NONE,
    weight: 0,
  };
}

function shareLines(one: Observation, other: Observation): boolean {
  if (one.path !== other.path) return false;
  if (one.line === undefined || other.line === undefined) return one.line === other.line;
  return one.line <= (other.endLine ?? other.line) && other.line <= (one.endLine ?? one.line);
}
