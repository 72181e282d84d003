import type { LineRange } from '../../skill/markdown/outline.js';
import type { Skill } from '../../skill/skill.js';
/** Those lines of the SKILL.md, without the last one's ending. */
export declare function textOfLines(skill: Skill, line: number, endLine: number): string;
/** The index of the last of an outline's passages or blocks to start on or before a line, or -1. */
export declare function lastStartingBy(ranges: readonly LineRange[], line: number): number;
