import type { FixResult } from '../../fix.js';
export interface ShownResult extends FixResult {
    /** A path as the user would write it. */
    show: (path: string) => string;
}
interface View {
    dryRun: boolean;
    /** False when not everything was written, so that the reports do not describe the files. */
    hasVerdict: boolean;
    colour: boolean;
}
/** What `fix` did or would do, then what is left. */
export declare function describeFixes(results: readonly ShownResult[], view: View): string;
export {};
