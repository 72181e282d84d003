import type { Skill } from '../../skill/skill.js';
/** The description in its own voice: what it quotes becomes a run of double quotes. */
export declare const narrationOf: (subject: Skill) => string;
export declare function quotesRequest(skill: Skill): boolean;
