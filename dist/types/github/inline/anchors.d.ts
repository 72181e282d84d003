import type { Finding } from '../../rubric/scorecard.js';
import type { CommitSource } from '../../source/github.js';
import type { ChangedFile } from '../changes.js';
export interface Lines {
    line: number;
    endLine: number;
}
export interface Anchor extends Lines {
    /** Whether these are exactly the lines that the finding's fix replaces. */
    suggests: boolean;
}
/** The hunks of each of these files, by the head's line numbers. */
export declare function hunksOf(files: readonly ChangedFile[], source: CommitSource): Promise<Map<string, Lines[]>>;
/** Where GitHub accepts a comment on a finding: inside one hunk. */
export declare function anchorOf(finding: Finding, hunks: readonly Lines[]): Anchor | undefined;
export declare function overlap(left: Lines, right: Lines): boolean;
