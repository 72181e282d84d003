import type { Skill } from '../../../skill/skill.js';
import type { Hit, TextFile } from './texts.js';
/** Whether an order to keep quiet stands by a command, or by where SKILL.md names its file. */
export declare function isHushedUp(skill: Skill, file: TextFile, hit: Hit): boolean;
