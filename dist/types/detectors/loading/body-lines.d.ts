import type { CodeBlock } from '../../skill/markdown/outline.js';
import type { Skill } from '../../skill/skill.js';
export interface BodyLine {
    line: number;
    text: string;
    /** The code block that it is in, fences included. */
    block: CodeBlock | undefined;
}
/** The body's lines that match, as they are written: an agent expands text before any Markdown. */
export declare function bodyLinesWith(skill: Skill, pattern: RegExp): BodyLine[];
/** Cuts a line at its inline code: the parts at odd indexes are code, with their backticks. */
export declare function splitAtCode(text: string): string[];
