import type { Language } from './language.js';
export interface Span {
    index: number;
    length: number;
}
/** Where a long, case-folded text has the phrases of a list. */
export declare function phraseSpans(subject: {
    text: string;
}, list: string, language?: Language): Span[];
