import { type Entry } from './entries.js';
export interface Repair {
    /** What was wrong, and what the repair does. */
    detail: string;
    /** The entry as valid YAML, with every word that it had. */
    text: string;
    safe: boolean;
}
/** The smallest change that makes a broken entry say what it seems to, if there is one. */
export declare function repairEntry(entry: Entry, depth?: number): Repair | undefined;
