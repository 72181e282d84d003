import { type GitHub } from '../source/github-client.js';
import type { OpenCommit } from '../source/github.js';
import type { Change } from '../source/source.js';
import { type ChangedFile } from './changes.js';
import { type Pull } from './pull.js';
import type { Target } from './target.js';
/** What a target is compared with, and whose settings judge it. */
export interface Range {
    /** The commit whose configuration applies. */
    settingsCommit: string;
    /** Absent when every skill is to be scored. */
    base?: {
        commit: string;
        changes: Change[];
    };
    /** The pull request as it is now. In a merge queue, the one that is being merged. */
    pull?: Pull;
    /** The files whose patches can take comments. */
    files: readonly ChangedFile[];
}
export declare function rangeOf(github: GitHub, open: OpenCommit, target: Target): Promise<Range>;
