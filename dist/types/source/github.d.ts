import type { GitHub } from './github-client.js';
import type { Source } from './source.js';
import { type TreeEntry } from './tree.js';
export interface CommitSource extends Source {
    entries: readonly TreeEntry[];
    /** The paths of its symbolic links. */
    links: ReadonlySet<string>;
}
export type OpenCommit = (commit: string) => Promise<CommitSource>;
/** Opens commits through the API. They share their trees and blobs, so none is fetched twice. */
export declare function commitOpener(github: GitHub): OpenCommit;
