/** For each pair of first characters, a bit for each third that a match can have. */
export type Openings = Int32Array;
/** Five bits for a character: a small letter, any digit, any other of `\w`, or 0 for the rest. */
export declare const CODES: Uint8Array<ArrayBuffer>;
/** How matches of an expression can begin, or undefined if one may begin without a letter or digit. */
export declare function openingsOf(source: string): Openings | undefined;
