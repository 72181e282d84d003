import type { Assessment } from './assess.js';
import type { Runner } from './runner.js';
/** Writes the report's files and sets the step's outputs. */
export declare function writeOutputs(runner: Runner, assessment: Assessment): Promise<void>;
