import { type Terminal } from '../terminal.js';
export interface FixFlags {
    unsafe?: boolean;
    dryRun?: boolean;
    rubric?: string;
    agents?: string;
    config?: string;
}
export declare function fixPaths(paths: string[], flags: FixFlags, terminal: Terminal): Promise<number>;
