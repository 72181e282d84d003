import type { Skill } from '../../../skill/skill.js';
/** `fragile`: a mistake corrupts or loses something. `creative`: many results are right. */
export type TaskKind = 'fragile' | 'creative' | 'review' | 'other';
/**
 * Read from the name and the description's first sentence, since later ones list what is near the
 * task or outside it. Reviewing a migration breaks nothing, so a tie goes to the freer kind.
 */
export declare const taskKindOf: (subject: Skill) => TaskKind;
