import type { Passage } from '../../skill/markdown/outline.js';
import type { Skill } from '../../skill/skill.js';
interface Limits {
    emptySentence: number;
    puffedSentence: number;
    enoughWords: number;
}
/** Sorts the body's words into those that say something and those that do not, until it is clear. */
export declare function weigh(skill: Skill, passages: readonly Passage[], limits: Limits): {
    empty: number;
    substance: number;
    isOnTopic: boolean;
    firstEmpty: Passage | undefined;
    isRedeemed: boolean;
};
export {};
