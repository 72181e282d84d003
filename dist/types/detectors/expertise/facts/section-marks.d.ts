import type { Passage, Section } from '../../../skill/markdown/outline.js';
import { type Skill } from '../../../skill/skill.js';
/** Expert: a model would not know it. Activation: it might not think of it. Redundant: it would. */
export type Mark = 'E' | 'A' | 'R';
export interface MarkedSection {
    section: Section;
    mark: Mark;
    /** Whether most of it is advice that would fit any task. */
    isStockAdvice: boolean;
}
/** Every section that holds anything, marked by what most of its words do. */
export declare const markedSectionsOf: (skill: Skill) => MarkedSection[];
export declare function wordsIn(passages: readonly Passage[]): number;
