import type { Skill } from '../skill/skill.js';
import { type Detections, type Scoring } from './assess.js';
import { type Marks } from './price.js';
import type { Rubric } from './rubric.js';
import type { Scorecard } from './scorecard.js';
import { type Scored } from './verify-fixes.js';
/** Runs a rubric's detectors on a skill, and keeps only the fixes that prove themselves. */
export declare function assessSkill(skill: Skill, rubric: Rubric, scoring: Scoring, detections?: Detections): Scored;
export declare function scorecardOf({ skill, rubric, scoring, assessments }: Scored, marks?: Marks): Scorecard;
