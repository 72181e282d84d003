import type { Language } from './language.js';
export interface Span {
    index: number;
    length: number;
}
interface Subject {
    text: string;
}
/** Where a long, case-folded text has the phrases of a list. */
export declare function phraseSpans(subject: Subject, list: string, language?: Language): Span[];
/** Whether a word of such a text begins with these letters, of which there are three or more. */
export declare function beginsWord(subject: Subject, letters: string): boolean;
export {};
