import type { Fix } from '../../skill/edits.js';
import type { Field } from '../../skill/frontmatter.js';
import type { Skill } from '../../skill/skill.js';
/** The keys of the specification and of every agent, with their types. */
export declare const documentedKeys: () => ReadonlyMap<string, "boolean" | string[] | "map" | "text" | "any" | "text-or-list">;
export interface Misspelling {
    field: Field;
    meant: string;
    fix: Fix;
}
/** Fields whose key is a slip of one that changes what an agent does. */
export declare const misspellingsOf: (subject: Skill) => Misspelling[];
