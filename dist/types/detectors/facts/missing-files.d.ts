import type { Catalogue } from '../../skill/catalogue.js';
import type { Skill } from '../../skill/skill.js';
import { type NearMiss } from './near-miss.js';
import { type Standing } from './reference-context.js';
import { type Reference } from './references.js';
export interface MissingFile extends Partial<NearMiss> {
    reference: Reference;
    standing: Standing;
}
export declare function missingFilesOf(skill: Skill, catalogue: Catalogue): MissingFile[];
