import type { Source } from './source.js';
/** A file, link or submodule of a git tree. */
export interface TreeEntry {
    path: string;
    mode: string;
    sha: string;
    size: number;
}
/** Reads blobs in one batch, by their ids. It gives every one or rejects. */
export type ReadBlobs = (entries: readonly TreeEntry[]) => Promise<Map<string, Uint8Array>>;
export declare const LINK = "120000";
/** A source over a git tree, local or remote. Links are followed only inside the tree. */
export declare function treeSource(entries: readonly TreeEntry[], readBlobs: ReadBlobs): Promise<Source>;
/** A source over files held in memory, by path. */
export declare function memorySource(files: Record<string, string | Uint8Array>): Promise<Source>;
