import { type Fix } from '../skill/edits.js';
import { type Skill } from '../skill/skill.js';
import { type Assessment, type Detections, type Scoring } from './assess.js';
import type { Rubric } from './rubric.js';
import type { Finding } from './scorecard.js';
export interface Scored {
    skill: Skill;
    rubric: Rubric;
    scoring: Scoring;
    detections: Detections;
    assessments: readonly Assessment[];
}
/** Removes every fix that does not prove itself, both by itself and with the others of its file. */
export declare function withVerifiedFixes(scored: Scored): readonly Assessment[];
/**
 * The assessments after edits, or undefined if the score falls or a rule as grave as `severity`
 * finds more than it did.
 */
export declare function rescoreWith({ skill, rubric, scoring, detections, assessments }: Scored, path: string, fixes: readonly Fix[], severity: Finding['severity']): Assessment[] | undefined;
export declare function bySeverity(left: Pick<Finding, 'severity'>, right: Pick<Finding, 'severity'>): number;
