import type { Passage } from '../../../skill/markdown/outline.js';
import { type Skill } from '../../../skill/skill.js';
import { type Step } from './procedures.js';
/** The first place that shows something to run: a code block, or a command or path inline. */
export declare const firstCommandOf: (skill: Skill) => {
    line: number;
} | undefined;
/** The same, or else a command that is not marked as code. */
export declare const anyCommandOf: (skill: Skill) => {
    line: number;
} | undefined;
/** Whether the exact way is given somewhere: in the body, or in a document that it leads to. */
export declare function givesExactWay(skill: Skill): boolean;
/** The first passage that leaves something to the agent's judgement. */
export declare function firstLatitudeOf(skill: Skill): Passage | undefined;
/** The fixed values and strict orders of a skill that leaves no room beside them. */
export declare function rigidRulesOf(skill: Skill): Passage[];
/** Steps that can do lasting damage, and leave how to the agent. */
export declare const looseRiskyStepsOf: (skill: Skill) => Step[];
