import type { CodeBlock, Passage } from '../../skill/markdown/outline.js';
import type { Skill } from '../../skill/skill.js';
/** A place where the SKILL.md names a file as its own. */
export interface Reference {
    /**
     * `link`: a Markdown link or image. `rooted`: after a variable for the skill's folder. `path`: a
     * bare path into one of the usual folders, which may be the user's file instead.
     */
    form: 'link' | 'rooted' | 'path';
    /** The path as it is written, without a variable, fragment or query. */
    target: string;
    line: number;
    /** One of these two holds it. */
    passage?: Passage;
    block?: CodeBlock;
    /** Where it starts and ends in the text that holds it. */
    offset: number;
    end: number;
    /** What stands before it on its line. */
    lead: string;
    /** From the root of the source: what is there, or else where it was looked for. */
    path: string;
    /** Undefined when that cannot be known. */
    exists: boolean | undefined;
}
export declare const referencesOf: (subject: Skill) => Reference[];
/** Its sentence, up to the reference. Empty in a code block. */
export declare function sentenceBefore({ passage, offset }: Reference): string;
/** The end of the passage that leads with a colon into its list, table or code block. */
export declare function introductionOf({ outline }: Skill, { passage, block }: Reference): string;
/** The title of its column. Empty outside a table. */
export declare function columnOf({ outline }: Skill, { passage, offset }: Reference): string;
export declare function textAfter({ passage, block, end }: Reference, length: number): string;
type Place = Pick<Reference, 'path' | 'exists'>;
/** A bare path may be meant from a folder above the skill: its plugin's, or the repository's. */
export declare function locateAbove(skill: Skill, target: string): Place;
export {};
