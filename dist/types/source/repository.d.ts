import type { Catalogue } from '../skill/catalogue.js';
import { type SkillDocument } from '../skill/document.js';
import { type Skill } from '../skill/skill.js';
import { type Discovery } from './discover.js';
import type { Source } from './source.js';
/** The skills of one source: every SKILL.md read, and bundled files read when they are asked for. */
export interface Repository {
    source: Source;
    discovery: Discovery;
    catalogue: Catalogue;
    /** Reads in batches, so that requests are few and memory does not grow with the repository. */
    skills(paths: readonly string[]): AsyncGenerator<Skill>;
}
/** `unchanged` are documents that another source has read, and that are the same in this one. */
export declare function openRepository(source: Source, discovery?: Discovery, unchanged?: readonly SkillDocument[]): Promise<Repository>;
