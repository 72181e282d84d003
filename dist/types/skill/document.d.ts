import { type Frontmatter } from './frontmatter.js';
import { Refusal } from './limits.js';
/** A SKILL.md read as far as its frontmatter: all that is needed of a neighbouring skill. */
export interface SkillDocument {
    /** From the root of the source. */
    path: string;
    folder: string;
    /** With LF line endings and no byte order mark. */
    text: string;
    hasByteOrderMark: boolean;
    frontmatter: Frontmatter;
    /** The text after the frontmatter. It starts on line `frontmatter.endLine + 1`. */
    body: string;
    name: string | undefined;
    /** Trimmed, with white space collapsed, so that reflowing it changes nothing. */
    description: string | undefined;
    /** Set when the file cannot be scored. The other fields are then empty. */
    refusal?: Refusal;
}
export declare function readDocument(path: string, bytes: Uint8Array): SkillDocument;
export declare function refusedDocument(path: string, refusal: Refusal): SkillDocument;
export declare function oversize(subject: string, size: number): Refusal;
