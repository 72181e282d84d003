import type Token from 'markdown-it/lib/token.mjs';
/** An inline token, with an offset, in the text of its block, on the line where it starts. */
export type PlacedToken = Token & {
    offset?: number;
};
/** Resolves backslash escapes and entities. */
export declare function unescape(text: string): string;
/** An inline token is left without children when its text has no markup. */
export declare function tokenize(markdown: string): Token[];
