import type { Row } from '../../report/behaviour/behaviour.js';
/** What went wrong in the runs that is not the skill's doing, or may not be. */
export declare function notesOnRuns(rows: readonly Row[]): string[];
