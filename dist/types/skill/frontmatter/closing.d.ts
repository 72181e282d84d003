import type { FrontmatterProblem } from './types.js';
export interface Block {
    /** Empty when there is nothing that may be read. */
    yaml: string;
    /** The line that the YAML starts on. */
    line: number;
    endLine: number;
    problems: FrontmatterProblem[];
}
/** How far to look for a fence or a key that is out of place. */
export declare const NEARBY_LINES = 60;
export declare const FENCE: RegExp;
export declare const NEAR_FENCE: RegExp;
export declare const REQUIRED_KEY: RegExp;
export declare const NOT_EXACT = "is not exactly `---`, so agents may see no frontmatter. Write three hyphens alone on the line, with nothing before them.";
/** `start` is the index of the first line of YAML, and so the number of the opening fence's line. */
export declare function closeBlock(lines: readonly string[], start: number, problems: FrontmatterProblem[]): Block;
export declare function onLine(kind: FrontmatterProblem['kind'], line: number, detail: string, text: string): FrontmatterProblem;
export declare function unreadable(kind: FrontmatterProblem['kind'], endLine: number, detail: string): Block;
