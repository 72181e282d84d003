import type { Assessment } from './assess.js';
import { type Pull } from './pull.js';
import type { Run } from './run.js';
import type { Writes } from './writes.js';
/** Brings the scorecard and the inline comments up to date. Gives the scorecard's address. */
export declare function updateComments(run: Run, assessment: Assessment, pull: Pull, writes: Writes): Promise<string | undefined>;
