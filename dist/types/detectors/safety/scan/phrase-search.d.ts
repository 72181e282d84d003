import type { Hit, TextFile } from './texts.js';
/** A search for phrase lists in every language, which are tried only near a word of `keywords`. */
export declare function phraseSearch<List extends string>(keywords: string, lists: readonly List[]): (file: TextFile) => (Hit & {
    list: List;
})[];
