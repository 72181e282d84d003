import type { Skill } from '../../../skill/skill.js';
import type { Verdict } from './verdict.js';
export declare function rationalizations(skill: Skill): Verdict;
