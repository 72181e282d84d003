import type { Catalogue } from '../../skill/catalogue.js';
import type { Skill } from '../../skill/skill.js';
import { type Reference } from './references.js';
/**
 * `needed`: the instructions depend on it. `linked`: a dead link that they can do without, or that
 * leaves the skill. `mentioned`: it may be the user's own file, or optional.
 */
export declare const STANDINGS: readonly ["needed", "linked", "mentioned"];
export type Standing = (typeof STANDINGS)[number];
/** Whether the path is a sample of a path, which nobody is meant to follow. */
export declare function isOnlyShown(skill: Skill, reference: Reference): boolean;
/** Whether the text says that the file is the user's, is made at run time, or is another skill's. */
export declare function belongsElsewhere(skill: Skill, reference: Reference, catalogue: Catalogue): boolean;
export declare function standingOf(skill: Skill, reference: Reference, isNearMiss: boolean): Standing | undefined;
