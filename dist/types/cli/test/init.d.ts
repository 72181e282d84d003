import type { Bench } from './bench.js';
/** Writes a skill's first scenarios, never over a file that is there. Gives the lines to print. */
export declare function initScenarios({ root, skills, options, shown }: Bench): Promise<string[]>;
