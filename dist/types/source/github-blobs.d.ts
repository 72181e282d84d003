import type { GitHub } from './github-client.js';
import type { ReadBlobs } from './tree.js';
/** Reads blobs in few requests and byte for byte. What one commit has read, the others share. */
export declare function blobReader(github: GitHub): (commit: string) => ReadBlobs;
