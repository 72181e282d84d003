import type { Observation } from '../../detector.js';
import type { Hit, TextFile } from './texts.js';
export interface Heading {
    title: string;
    depth: number;
    parent: Heading | undefined;
}
export interface Line {
    /** Counted from 1. */
    number: number;
    start: number;
    text: string;
    /** `code` is fenced in Markdown, `script` is any line of a file that is not prose. */
    kind: 'frontmatter' | 'prose' | 'item' | 'code' | 'script';
    heading?: Heading;
    /** What introduces its list, table, quote or code block. */
    lead?: string;
}
export declare function lineAt(file: TextFile, offset: number): Line;
/** The lines of a hit, with its text on the first of them as evidence. */
export declare function placeOf(file: TextFile, { start, end }: Hit): Omit<Observation, 'message'>;
/** The first hit on each line: a line needs one comment, however often it repeats itself. */
export declare function onePerLine<Found extends Hit>(file: TextFile, hits: readonly Found[]): Found[];
