import type { GitHub } from './github-client.js';
import type { TreeEntry } from './tree.js';
/** Lists every file of a commit. Each tree is fetched once, however many commits share it. */
export declare function treeLister(github: GitHub): (commit: string) => Promise<TreeEntry[]>;
