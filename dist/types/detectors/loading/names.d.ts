import type { Fix } from '../../skill/edits.js';
import type { Skill } from '../../skill/skill.js';
/** The specification's limit, which a repaired name must keep whatever the rubric's own. */
export declare const LONGEST_NAME = 64;
/** Names and folders are compared in this form, as the specification's validator does. */
export declare function normalName(name: string): string;
/** What the specification has against a name's characters, each as a phrase that follows "it". */
export declare function faultsOfName(given: string, asciiOnly?: boolean): string[];
export declare function isValidName(name: string): boolean;
/** Empty where letters carry marks, as in Hindi: a name cannot keep them, and is nonsense without. */
export declare function slugOf(name: string): string;
/** The name that satisfies every rule at once: the folder's, or without a folder the name's slug. */
export declare function rightName(skill: Skill): string | undefined;
/** Safe when only case and punctuation change. Other words make it another name to its users. */
export declare const nameFix: (subject: Skill) => Fix | undefined;
