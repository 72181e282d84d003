import type { Skill } from '../../skill/skill.js';
import type { Reference } from './references.js';
export interface NearMiss {
    /** From the skill's folder. */
    meant: string;
    /** Whether only the folder or the case was wrong, so that the correction keeps the meaning. */
    isSameName: boolean;
}
/** The one bundled file that a dangling reference nearly names. */
export declare function nearMissOf(skill: Skill, { path, target }: Reference): NearMiss | undefined;
