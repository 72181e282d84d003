import type { Context, Detection } from '../detectors/detector.js';
import type { Skill } from '../skill/skill.js';
import { type KeyPath } from '../yaml-file.js';
import { type CriterionData, type RubricData } from './schema.js';
export interface Criterion extends CriterionData {
    /** The detector with its options bound. Absent when only a model can decide. */
    detect?: (skill: Skill, context: Context) => Detection;
    /** The same for criteria that run the same detector with the same options. */
    signature?: symbol;
    ignoresFrontmatter?: true;
}
export interface Rubric extends Omit<RubricData, 'criteria'> {
    criteria: Criterion[];
    /** The rubric's measures of a skill, by id. */
    measure(skill: Skill, context: Context): Record<string, unknown>;
}
export type Fault = (path: KeyPath, problem: string) => Error;
/** Checks what the schema cannot, and binds each criterion to its detector. */
export declare function bindRubric(data: RubricData, fault: Fault): Rubric;
export declare function unknown(kind: string, given: string, known: Iterable<string>): string;
