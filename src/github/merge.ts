import { folderOf, foldersAbove, isMarkdown, isSkillFile, nameOf } from '../util/paths.js';
import type { CommitReader } from '../source/github.js';
import { pathsLeftBy, pathsOf, type Change } from '../source/source.js';
import { allFinished } from '../util/promises.js';
import { changesBetween } from './changes.js';
import { decodeText } from '../util/decode.js';
import type { CommitEntry } from '../source/github-blobs.js';

export interface Trees {
  head: readonly CommitEntry[];
  mergeBase: readonly CommitEntry[];
  tip: readonly CommitEntry[];
}

/**
 * The files as they will be after merging, and the same without the pull request's changes.
 * A file that it changes is the head's, so that lines match the diff. Any other is the tip's.
 */
export async function mergeTrees(
  commits: CommitReader,
  trees: Trees,
  changes: readonly Change[],
): Promise<{ before: CommitEntry[]; after: CommitEntry[] }> {
  const changed = new Set(changes.flatMap(pathsOf));
  const onBase = changesBetween(trees.mergeBase, trees.tip);
  const gone = pathsLeftBy(onBase);
  const kept = new Set([
    ...changed,
    ...filesOfMovedSkills(gone, changed),
    ...(await filesOfDroppedLinks(commits, trees, gone, changes, onBase)),
  ]);
  const taken = new Set(
    onBase
      .map(pathsOf)
      .filter((paths) => !paths.some((path) => kept.has(path)))
      .flat(),
  );
  const ofTip = trees.tip.filter(({ path }) => taken.has(path));
  const update = (entries: readonly CommitEntry[]) =>
    entries.filter(({ path }) => !taken.has(path)).concat(ofTip);
  return { before: update(trees.mergeBase), after: update(trees.head) };
}

/** A skill that the pull request edits stays whole, though the base branch has moved or removed it. */
function filesOfMovedSkills(gone: readonly string[], changed: ReadonlySet<string>): string[] {
  const edited = new Set([...changed].flatMap((path) => [...foldersAbove(path)]));
  const folders = new Set(
    gone
      .filter(isSkillFile)
      .map(folderOf)
      .filter((folder) => folder !== '' && edited.has(folder)),
  );
  return gone.filter((path) => [...foldersAbove(path)].some((folder) => folders.has(folder)));
}

/**
 * The base branch may have removed a file together with the line that names it, from a page that
 * the pull request edits elsewhere. The head still has that line and the merge will not, so the
 * file is kept and the line is not reported as a dead link.
 */
async function filesOfDroppedLinks(
  commits: CommitReader,
  trees: Trees,
  gone: readonly string[],
  changes: readonly Change[],
  onBase: readonly Change[],
): Promise<string[]> {
  const editedIn = (list: readonly Change[]) =>
    list.flatMap(({ path, status }) => (status === 'modified' && isMarkdown(path) ? path : []));
  const editedOnBase = new Set(editedIn(onBase));
  const pages = new Set(editedIn(changes).filter((path) => editedOnBase.has(path)));
  if (gone.length === 0 || pages.size === 0) return [];

  const read = async (entries: readonly CommitEntry[]) => {
    const source = await commits.open(entries.filter(({ path }) => pages.has(path)));
    const readable = source.files.filter(({ unreadable }) => !unreadable);
    const contents = await source.read(readable.map(({ path }) => path));
    return (path: string) => decodeText(contents.get(path) ?? new Uint8Array()).split(/\r?\n/);
  };
  const [head, mergeBase, tip] = await allFinished([
    read(trees.head),
    read(trees.mergeBase),
    read(trees.tip),
  ]);
  const lines = [...pages].flatMap((page) => {
    const [before, atTip] = [new Set(mergeBase(page)), new Set(tip(page))];
    return head(page).map((text) => ({ text, isOld: before.has(text), isAtTip: atTip.has(text) }));
  });
  const textOf = (some: typeof lines) => some.map(({ text }) => text).join('\n');
  const dropped = textOf(lines.filter(({ isOld, isAtTip }) => isOld && !isAtTip));
  const written = textOf(lines.filter(({ isOld }) => !isOld));
  const names = (text: string, path: string) =>
    text.includes(nameOf(path)) || text.includes(encodeURI(nameOf(path)));
  return gone.filter((path) => names(dropped, path) && !names(written, path));
}
