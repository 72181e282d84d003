import { type Terminal } from './terminal.js';
/** Runs the command line and gives its exit code. */
export declare function run(args: readonly string[], terminal: Terminal): Promise<number>;
