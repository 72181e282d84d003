import type { Observation } from '../detectors/detector.js';
import { type Skill } from '../skill/skill.js';
import type { Criterion } from './rubric.js';
import type { Finding } from './scorecard.js';
/** Gives observations their criterion's words, their quotes and their fingerprints. */
export declare function toFindings(skill: Skill, criterion: Criterion, observations: readonly Observation[], language: string): Finding[];
