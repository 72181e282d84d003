import type { Skill } from '../../../skill/skill.js';
/** Users' text for a measure. No finding masks it, so it stops where a credential starts. */
export declare function excerptOf(skill: Skill, text: string): string;
