import { type Language } from './language.js';
export interface PhraseMatch {
    index: number;
    /** As it is written, not lower-cased. */
    text: string;
}
/**
 * The expression for a named list, to run on text from `foldCase`. It is global and shared, so use
 * it only with `matchAll`, `match`, `search` or `replace`. Without a language it spans them all.
 */
export declare function phrasePattern(list: string, language?: Language): RegExp;
/** The languages whose phrases of a list are looked for in text of one language, or of any. */
export declare function languagesWith(list: string, only: Language | undefined): Language[];
/** The expression for one language's phrases of a list. */
export declare function phraseSource(list: string, { phrases, spaced }: Language): string;
/** Lower-cases and straightens apostrophes without moving any character. */
export declare function foldCase(text: string): string;
export declare function hasPhrase(text: string, list: string, language?: Language): boolean;
export declare function opensWithPhrase(text: string, list: string, language?: Language): boolean;
export declare function matchPhrases(text: string, list: string, language?: Language): PhraseMatch[];
export declare function isPhraseList(list: string): boolean;
