import type { CodeBlock, Passage } from '../../skill/markdown/outline.js';
import { type Skill } from '../../skill/skill.js';
/** Things that go wrong, each with what to do about it. Counted up to a dozen. */
export declare const pitfallsOf: (skill: Skill, most?: number) => Passage[];
export interface Prohibition {
    passage: Passage;
    hasReason: boolean;
}
/** Named things not to do: up to a dozen with a reason, and then a dozen without. */
export declare const prohibitionsOf: (skill: Skill, most?: number) => Prohibition[];
/** Ways to tell that the work is right. */
export declare const checksOf: (skill: Skill, most?: number) => (Passage | CodeBlock)[];
/** Worked cases: code, a template, or an input with its output. */
export declare const examplesIn: (skill: Skill, most?: number) => (Passage | CodeBlock)[];
