import type { Skill } from '../../../skill/skill.js';
import { type Verdict } from './verdict.js';
export declare function proceduresNotAnswers(skill: Skill): Verdict;
