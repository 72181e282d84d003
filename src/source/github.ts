import { memoised } from '../util/collections.js';
import { blobReader, type CommitEntry } from './github-blobs.js';
import type { GitHub } from './github-client.js';
import { treeLister } from './github-tree.js';
import type { Source } from './source.js';
import { LINK, treeSource } from './tree.js';

export interface CommitSource extends Source {
  entries: readonly CommitEntry[];
  /** The paths of its symbolic links. */
  links: ReadonlySet<string>;
}

export interface CommitReader {
  list(commit: string): Promise<CommitEntry[]>;
  /** A source over these files, which may come from several commits. */
  open(entries: readonly CommitEntry[]): Promise<CommitSource>;
  /** Fetches files that are likely to be read, all at once. It never rejects. */
  prefetch(entries: readonly CommitEntry[]): Promise<void>;
}

/** Reads commits through the API. They share their trees and blobs, so none is fetched twice. */
export function commitReader(github: GitHub): CommitReader {
  const listTree = treeLister(github);
  const blobs = blobReader(github);
  return {
    list: memoised(async (commit) => (await listTree(commit)).map((each) => ({ commit, ...each }))),
    async open(entries) {
      // The source hands back the entries that it was given, so they still name their commits.
      const source = await treeSource(entries, (wanted) => blobs.read(wanted as CommitEntry[]));
      const links = new Set(entries.filter(({ mode }) => mode === LINK).map(({ path }) => path));
      return { ...source, entries, links };
    },
    prefetch: blobs.prefetch,
  };
}
