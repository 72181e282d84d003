import type { Context } from '../detectors/detector.js';
import type { Skill } from '../skill/skill.js';
import type { Detections } from './assess.js';
import type { Rubric } from './rubric.js';
/**
 * Runs the detectors of rubrics over a few skills. Each reads all the skills while its code is in
 * the processor's cache, and one that rubrics share, with the same options, runs once.
 */
export declare function detectorOver(skills: readonly Skill[], context: Context): (rubric: Rubric) => Detections[];
