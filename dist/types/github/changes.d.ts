import type { Change } from '../source/source.js';
import type { TreeEntry } from '../source/tree.js';
/** An entry of GitHub's list of changed files. */
export interface ChangedFile {
    filename: string;
    status: string;
    previous_filename?: string;
    patch?: string;
}
export declare function changeOf({ filename: path, status, previous_filename }: ChangedFile): Change;
/**
 * The changes between two trees, for when GitHub's list is cut short or is of another commit.
 * A rename is one that `listed` has, or a file that moved unchanged.
 */
export declare function changesBetween(base: readonly TreeEntry[], head: readonly TreeEntry[], listed: readonly Change[]): Change[];
