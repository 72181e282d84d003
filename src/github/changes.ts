import { groupBy } from '../collections.js';
import { LIMITS } from '../skill/limits.js';
import { discoverSkills } from '../source/discover.js';
import type { CommitSource } from '../source/github.js';
import type { Change, Source } from '../source/source.js';
import type { TreeEntry } from '../source/tree.js';

/** An entry of GitHub's list of changed files. */
export interface ChangedFile {
  filename: string;
  status: string;
  previous_filename?: string;
  patch?: string;
}

export function changeOf({ filename: path, status, previous_filename }: ChangedFile): Change {
  if (status === 'renamed') return { path, status, previousPath: previous_filename };
  if (status === 'added' || status === 'copied') return { path, status: 'added' };
  return { path, status: status === 'removed' ? status : 'modified' };
}

/**
 * The changes between two trees, for when GitHub's list is cut short or is of another commit.
 * A rename is one that `listed` has, or a file that moved unchanged.
 */
export function changesBetween(
  base: readonly TreeEntry[],
  head: readonly TreeEntry[],
  listed: readonly Change[],
): Change[] {
  const before = new Map(base.map((entry) => [entry.path, entry]));
  const after = new Set(head.map(({ path }) => path));
  const gone = base.filter(({ path }) => !after.has(path));
  const unclaimed = new Set(gone.map(({ path }) => path));
  const goneByContent = groupBy(gone.toReversed(), ({ sha }) => sha);
  const renames = new Map(listed.map(({ path, previousPath }) => [path, previousPath]));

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

/** The links in skills whose targets changed. No diff lists them, but what agents read is new. */
export async function changedLinks(
  head: CommitSource,
  openBase: () => Promise<Source>,
): Promise<Change[]> {
  const links = head.files.filter(({ path }) => head.links.has(path));
  const discovery = links.length > 0 ? discoverSkills(head) : undefined;
  const paths = new Set(links.map(({ path }) => path).filter((path) => discovery?.ownerOf(path)));
  if (paths.size === 0) return [];
  const contentsOf = (source: Source) =>
    source.read(
      source.files
        .filter(({ path, size }) => paths.has(path) && size > 0 && size <= LIMITS.markdownBytes)
        .map(({ path }) => path),
    );
  const [after, before] = [await contentsOf(head), await contentsOf(await openBase())];
  const none = new Uint8Array();
  return [...paths]
    .filter((path) => Buffer.compare(after.get(path) ?? none, before.get(path) ?? none) !== 0)
    .map((path) => ({ path, status: 'modified' }));
}
