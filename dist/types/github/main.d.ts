import type { Runner } from './runner.js';
/** Runs the action. Gives whether the job succeeds, and never throws. */
export declare function runAction(runner: Runner): Promise<boolean>;
