/** A key at the left margin with the lines below it, found without parsing. */
export interface Entry {
    /** Undefined for what stands before the first key. */
    key: string | undefined;
    line: number;
    /** Without the blank lines and comments that follow it. */
    lines: string[];
}
export declare function keyOf(line: string): string | undefined;
export declare function isBlankOrMarginComment(line: string): boolean;
export declare function entriesOf(lines: readonly string[], firstLine: number): Entry[];
