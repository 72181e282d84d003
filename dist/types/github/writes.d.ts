import type { Log } from './log.js';
import type { Pull } from './pull.js';
type Permission = 'pull-requests' | 'statuses' | 'checks';
/** Makes the writes of a run. One that fails is reported, and never changes the verdict. */
export interface Writes {
    /** Whether `write` succeeded. `what` completes "Could not". */
    attempt(what: string, permission: Permission, write: () => Promise<unknown>): Promise<boolean>;
    /** Says once, for all the refused writes, how to get them. */
    explainRefusals(pull: Pull | undefined): void;
}
export declare function trackWrites(log: Log): Writes;
export {};
