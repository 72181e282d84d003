import { groupBy } from '../util/collections.js';
import type { Change } from '../source/source.js';
import type { TreeEntry } from '../source/tree.js';

/** An entry of GitHub's list of changed files. */
export interface ChangedFile {
  filename: string;
  previous_filename?: string;
  patch?: string;
}

/**
 * The changes between two trees. GitHub's own list can be cut short, refused or of another commit,
 * so only its renames are used. A file that moved unchanged is a rename too.
 */
export function changesBetween(
  base: readonly TreeEntry[],
  head: readonly TreeEntry[],
  listed: readonly ChangedFile[] = [],
): Change[] {
  const before = new Map(base.map((entry) => [entry.path, entry]));
  const after = new Set(head.map(({ path }) => path));
  const gone = base.filter(({ path }) => !after.has(path));
  const unclaimed = new Set(gone.map(({ path }) => path));
  const goneByContent = groupBy(gone.toReversed(), ({ sha }) => sha);
  const renames = new Map(listed.map((file) => [file.filename, file.previous_filename]));

  const changes = head.flatMap(({ path, sha, mode }): Change[] => {
    const old = before.get(path);
    if (old) return old.sha === sha && old.mode === mode ? [] : [{ path, status: 'modified' }];
    const previousPath = renames.get(path) ?? goneByContent.get(sha)?.pop()?.path;
    return previousPath !== undefined && unclaimed.delete(previousPath)
      ? [{ path, status: 'renamed', previousPath }]
      : [{ path, status: 'added' }];
  });
  return changes.concat([...unclaimed].map((path) => ({ path, status: 'removed' })));
}
