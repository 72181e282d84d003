/** What a text is about, apart from its grammar. */
export interface Terms {
    /** Stems, or pairs of characters in unspaced scripts, that would not fit just any skill. */
    specific: string[];
    /** How many words would. */
    generic: number;
}
/** A letter or mark beyond ASCII; dashes, quotes and arrows do not count. */
export declare const BEYOND_ASCII: RegExp;
export declare function termsOf(text: string): Terms;
export declare function sentencesOf(text: string): string[];
