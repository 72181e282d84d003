import type Token from 'markdown-it/lib/token.mjs';
/** An inline token, with an offset, in the text of its block, on the line where it starts. */
export type PlacedToken = Token & {
    offset?: number;
};
export interface Tokenized {
    /** Inline tokens have their text, and no children. */
    blocks: Token[];
    /** Whether `[label]` alone can be a link. */
    hasDefinitions: boolean;
    inlineOf(text: string): PlacedToken[];
}
/** The source is decoded text: its lines end in LF, and it has no NUL. */
export declare function tokenize(source: string): Tokenized;
