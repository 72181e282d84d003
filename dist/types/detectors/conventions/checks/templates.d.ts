import type { Skill } from '../../../skill/skill.js';
import { type Verdict } from './verdict.js';
export declare function outputTemplate(skill: Skill): Verdict;
