import type { Catalogue } from '../../skill/catalogue.js';
import type { SkillDocument } from '../../skill/document.js';
export interface Competitor {
    skill: SkillDocument;
    path: string;
    /** Shared terms over all terms, from 0 to 1. */
    similarity: number;
}
/** The least similarity that the index can find. A rubric may ask for more. */
export declare const LEAST_SIMILARITY = 0.5;
export declare function similarityOf(one: SkillDocument, other: SkillDocument): number;
/** The other skills that would answer the same requests, most alike first. */
export declare function competitorsOf(skill: SkillDocument, catalogue: Catalogue): Competitor[];
