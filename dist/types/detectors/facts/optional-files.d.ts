import type { Skill } from '../../skill/skill.js';
import { type Reference } from './references.js';
/** Whether the skill writes the file itself, or allows for its absence. */
export declare function isOptional(reference: Reference): boolean;
/** Whether anything about it hints that the skill is whole without it. Hints prove nothing. */
export declare function mayRightlyBeAbsent(skill: Skill, reference: Reference): boolean;
