import type { Source } from './source.js';
/**
 * A source over files on disk. It lists everything in `folders`, and `extraFiles` besides; all are
 * paths from `root`. Links are followed only as far as the root or one of the folders.
 */
export declare function folderSource(root: string, folders: readonly string[], extraFiles?: readonly string[]): Source;
/** `path` from `folder` with `/`, as reports give it. */
export declare function relativePath(folder: string, path: string): string;
export declare function contains(folder: string, path: string): boolean;
