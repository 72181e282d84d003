import type { Skill } from '../../../skill/skill.js';
import { type Verdict } from './verdict.js';
export interface LineLimits {
    /** A file under this many lines needs no references. */
    short: number;
    /** One over this many does. */
    long: number;
    limit: number;
}
export declare function underLimit({ lines: { length } }: Skill, { limit }: LineLimits): Verdict;
export declare function disclosure(skill: Skill, { short, long }: LineLimits): Verdict;
