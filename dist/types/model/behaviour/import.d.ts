import type { Scenario } from '../../report/behaviour/behaviour.js';
import type { BundledFile, Skill } from '../../skill/skill.js';
export declare function isEvaluationFile({ relativePath }: BundledFile): boolean;
/** A file under another name than the usual ones may be a test's input, so it is not an error. */
export declare function importScenarios(skill: Skill, file: BundledFile, notes: string[]): Scenario[];
