/** Length as the specification counts it: in code points, not UTF-16 units. */
export declare function characterCount(text: string): number;
/** The first `limit` characters, never ending inside a surrogate pair. */
export declare function head(text: string, limit: number): string;
export declare function truncate(text: string, limit: number): string;
/** With each run of white space as one space. Single spaces are not matched, so most text is not copied. */
export declare function onOneLine(text: string): string;
/** Users' text for a message. Reports render backticked spans as code, which keeps it inert. */
export declare function quote(text: string, limit?: number): string;
export declare function formatNumber(value: number): string;
export declare function plural(count: number, one: string, many?: string): string;
/** "a", "a and b", "a, b and c". */
export declare function listOf(items: readonly string[], conjunction?: string): string;
/** The one candidate that `word` is a slip of, if there is exactly one nearest. */
export declare function nearest(word: string, candidates: Iterable<string>, edits?: number): string | undefined;
export declare function countNewlines(text: string, from?: number, to?: number): number;
/** Words, counting Chinese and Japanese by their characters, since spaces do not separate theirs. */
export declare function countWords(text: string): number;
/** The words that spaces separate, and the Chinese and Japanese letters beside them. */
export declare function tallyWords(text: string): {
    words: number;
    letters: number;
};
/** The same order on every machine, which `localeCompare` does not promise. */
export declare function compareText(left: string, right: string): number;
/** `matchAll` without its copy of the global pattern, which costs more than most searches. */
export declare function matchesOf(pattern: RegExp, text: string): RegExpExecArray[];
/**
 * A text's UTF-16 units, good until the next call. A loop reads them much faster than it reads
 * strings, which come in many representations.
 */
export declare function unitsOf(text: string): Uint16Array;
