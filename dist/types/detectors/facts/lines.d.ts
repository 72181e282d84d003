import type { Skill } from '../../skill/skill.js';
/** Those lines of the SKILL.md, without the last one's ending. */
export declare function textOfLines(skill: Skill, line: number, endLine: number): string;
