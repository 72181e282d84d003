import { type Context, type Detection, type Observation } from '../detectors/detector.js';
import type { Skill } from '../skill/skill.js';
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
export declare const MOST_FINDINGS = 100;
/** What each criterion's detector found, in their order. Undefined where there is no detector. */
export type Detections = readonly (Detection | undefined)[];
export declare function assess(skill: Skill, { criteria }: Pick<Rubric, 'criteria'>, scoring: Scoring, detections?: Detections): Assessment[];
export declare function assessObservations(skill: Skill, criterion: Criterion, observations: readonly Observation[], { language, waiverFor }: Scoring): Assessment;
export declare function hasFindings({ findings, waived }: Assessment): boolean;
export declare function inconclusive(criterion: Criterion, outcome: Outcome, reason: string): Assessment;
