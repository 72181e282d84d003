import type { CodeBlock, Section } from '../../skill/markdown/outline.js';
import { type Skill } from '../../skill/skill.js';
/** A line of a code block, or a piece of inline code. */
export interface CodeLine {
    text: string;
    line: number;
    section: Section;
    /** Absent for inline code. */
    block?: CodeBlock;
}
/** A block with no language may be one too. */
export declare function isShell({ language }: CodeBlock): boolean;
/** A fenced block's code starts on the line after its first. */
export declare function firstLineOfCode(skill: Skill, { line }: CodeBlock): number;
export declare const codeLinesOf: (skill: Skill) => CodeLine[];
/** Whether prose gives a command without marking it as code. */
export declare function spellsOutCommand(text: string): boolean;
/** Code blocks with something in them besides comments and token lines, each text once. */
export declare const workingBlocks: (skill: Skill) => CodeBlock[];
export declare function hasCode({ code, language }: CodeBlock): boolean;
