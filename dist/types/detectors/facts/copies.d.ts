import type { SkillDocument } from '../../skill/document.js';
/** Whether two skills are editions of one, for different agents or languages, and never meet. */
export declare function areEditions(one: SkillDocument, other: SkillDocument): boolean;
/** The folder that is installed as a whole: down to the first one called `skills`. */
export declare function collectionOf({ folder }: SkillDocument): string;
