import type { Outline, Passage } from '../../skill/markdown/outline.js';
import { type Skill } from '../../skill/skill.js';
import type { Language } from './language.js';
export declare const UNKNOWN_LANGUAGE: import("../detector.js").Inconclusive;
export interface PhraseHit {
    passage: Passage;
    /** Where it starts in the passage's text. */
    index: number;
    text: string;
    line: number;
}
/**
 * Blots out what is mentioned rather than said, keeping every offset: inline code becomes a run of
 * backticks, and a quoted phrase a run of double quotes.
 */
export declare function maskQuoted(text: string): string;
declare function join(passages: readonly Passage[]): {
    passages: readonly Passage[];
    text: string;
    starts: number[];
};
export type JoinedProse = ReturnType<typeof join>;
/** All passages as one text, masked and case-folded, with where each starts. */
export declare const joinedProse: (subject: Outline) => {
    passages: readonly Passage[];
    text: string;
    starts: number[];
};
export declare const bodyLanguage: (subject: Skill) => Language | undefined;
export declare const descriptionLanguage: (subject: Skill) => Language | undefined;
/**
 * Where the body's prose, headings included, has a phrase of a list. Code and quotes are not read.
 * A list whose name ends in `-heading` is looked for only in headings and table headers.
 */
export declare function findPhrases(skill: Skill, list: string): readonly PhraseHit[];
export declare function passagesWith(skill: Skill, list: string): ReadonlySet<Passage>;
export {};
