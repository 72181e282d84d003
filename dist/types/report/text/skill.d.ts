import type { SkillResult } from '../report.js';
import type { Pen } from './pen.js';
/** Everything about a skill, as paragraphs of lines. */
export declare function skillInFull(pen: Pen, skill: SkillResult, isGated: boolean): string[][];
/** A skill among many: its grades, its errors and warnings and, if it fails, what to do first. */
export declare function skillInBrief(pen: Pen, skill: SkillResult, isGated: boolean): string[];
