import type { LineRange, Passage } from '../../../skill/markdown/outline.js';
import { type Skill } from '../../../skill/skill.js';
/** A numbered item, or a heading or line such as "Step 2", with what stands under it. */
export interface Step extends LineRange {
    passage: Passage;
    text: string;
    /** Whether it shows code, a tool call or a path. */
    isExact: boolean;
}
export interface Procedure {
    line: number;
    steps: Step[];
}
type Draft = Omit<Step, 'isExact'>;
/** Numbered sequences of things to do. A numbered list of principles or features is not one. */
export declare const proceduresOf: (skill: Skill) => Procedure[];
export declare const stepsOf: (skill: Skill) => Step[];
/** Whether a text gives an order, in its opening words or just after a label. */
export declare function givesOrder(skill: Skill, text: string): boolean;
/** Whether code stands on these lines, or the text spells out a call or a path without it. */
export declare function showsCommand(skill: Skill, { line, endLine, text }: Omit<Draft, 'passage'>): boolean;
export {};
