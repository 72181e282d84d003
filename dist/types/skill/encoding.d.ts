declare const MARKS: readonly [readonly ["fffe0000", "UTF-32LE"], readonly ["0000feff", "UTF-32BE"], readonly ["fffe", "UTF-16LE"], readonly ["feff", "UTF-16BE"]];
/** The encoding of text that has more than a byte to every character, with or without a mark. */
export declare function wideEncodingOf(bytes: Uint8Array): (typeof MARKS)[number][1] | undefined;
/** Says what bytes that are not UTF-8 text are instead, and on which line that first shows. */
export declare function describeEncoding(bytes: Uint8Array): {
    problem: string;
    line: number;
};
export {};
