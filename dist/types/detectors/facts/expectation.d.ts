import * as z from 'zod';
import type { Skill } from '../../skill/skill.js';
import type { Observation } from '../detector.js';
/** How many of something a skill should have: one, and more as its prose grows. */
export declare const expectation: z.ZodObject<{
    wordsEach: z.ZodInt;
    most: z.ZodInt;
}, z.core.$strict>;
/**
 * An observation weighted by how many are lacking, if any are. Counting, rather than taking a
 * share, means that removing a good one never helps and adding empty text never does either.
 */
export declare function shortfall(skill: Skill, { wordsEach, most }: z.infer<typeof expectation>, found: number, describe: (expected: number) => string): Observation[];
