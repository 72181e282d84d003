import { blobReader } from './github-blobs.js';
import type { GitHub } from './github-client.js';
import { treeLister } from './github-tree.js';
import type { Source } from './source.js';
import { treeSource, type TreeEntry } from './tree.js';

export interface CommitSource extends Source {
  entries: readonly TreeEntry[];
  /** What each symbolic link holds, by its path. */
  links: ReadonlyMap<string, string>;
}

export type OpenCommit = (commit: string) => Promise<CommitSource>;

const LINK = '120000';

/** Opens commits through the API. They share their trees and blobs, so none is fetched twice. */
export function commitOpener(github: GitHub): OpenCommit {
  const listTree = treeLister(github);
  const readerAt = blobReader(github);
  const opened = new Map<string, CommitSource>();

  const open: OpenCommit = async (commit) => {
    const entries = await listTree(commit);
    const links = new Map<string, string>();
    const source = await treeSource(entries, async (wanted) => {
      const blobs = await readerAt(commit)(wanted);
      for (const { path, mode, sha } of wanted) {
        if (mode === LINK) links.set(path, Buffer.from(blobs.get(sha) ?? []).toString());
      }
      return blobs;
    });
    return { ...source, entries, links };
  };
  return async (commit) => {
    const source = opened.get(commit) ?? (await open(commit));
    opened.set(commit, source);
    return source;
  };
}
