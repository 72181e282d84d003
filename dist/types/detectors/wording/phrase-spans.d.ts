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
export {};
