import type { Assessment } from './assess.js';
import type { Run } from './run.js';
export declare function postCheckRun(run: Run, assessment: Assessment, title: string): Promise<void>;
