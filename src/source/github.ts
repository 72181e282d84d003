import { blobReader } from './github-blobs.js';
import type { GitHub } from './github-client.js';
import { treeLister } from './github-tree.js';
import type { Source } from './source.js';
import { LINK, treeSource, type TreeEntry } from './tree.js';

export interface CommitSource extends Source {
  entries: readonly TreeEntry[];
  /** The paths of its symbolic links. */
  links: ReadonlySet<string>;
}

export type OpenCommit = (commit: string) => Promise<CommitSource>;

/** Opens commits through the API. They share their trees and blobs, so none is fetched twice. */
export function commitOpener(github: GitHub): OpenCommit {
  const listTree = treeLister(github);
  const readerAt = blobReader(github);
  const opened = new Map<string, CommitSource>();

  const open: OpenCommit = async (commit) => {
    const entries = await listTree(commit);
    const source = await treeSource(entries, readerAt(commit));
    const links = new Set(entries.filter(({ mode }) => mode === LINK).map(({ path }) => path));
    return { ...source, entries, links };
  };
  return async (commit) => {
    const source = opened.get(commit) ?? (await open(commit));
    opened.set(commit, source);
    return source;
  };
}
