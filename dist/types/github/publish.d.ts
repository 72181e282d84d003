import type { Assessment } from './assess.js';
import type { Run } from './run.js';
/** Puts a result everywhere that it goes. Gives whether the job succeeds. */
export declare function publish(run: Run, assessment: Assessment): Promise<boolean>;
