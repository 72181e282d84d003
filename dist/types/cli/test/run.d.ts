import { type Terminal } from '../terminal.js';
import type { TestFlags } from '../test.js';
/** Gives the exit code. */
export declare function runTest(path: string, flags: TestFlags, terminal: Terminal): Promise<number>;
