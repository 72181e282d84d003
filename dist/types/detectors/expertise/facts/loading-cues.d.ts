import type { Passage } from '../../../skill/markdown/outline.js';
import type { Skill } from '../../../skill/skill.js';
/** A passage that sends the agent to one of the skill's own documents. */
export interface Pointer {
    passage: Passage;
    /** The file's name. */
    name: string;
    /** What introduces it: its table's header, or the paragraph or item that opens its list. */
    lead: Passage | undefined;
}
/** The names of the documents that SKILL.md leads to. On standard input, those that it links. */
export declare const layeredDocuments: (subject: Skill) => Set<string>;
export declare const pointersOf: (subject: Skill) => Pointer[];
