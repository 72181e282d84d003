import { isInTests, isRecord } from '../../analysis/references/path-kinds.js';
import { groupBy, oncePer } from '../../util/collections.js';
import {
  below,
  folderOf,
  foldersAbove,
  foldersOf,
  isSkillFile,
  isWithin,
  nameOf,
} from '../../util/paths.js';
import { nearest } from '../../util/text.js';
import type { RepositoryLayout } from '../repository-detector.js';

/** Looking for the path that was meant reads every neighbour, so it is done only for the first few. */
export const MOST_SUGGESTIONS = 50;

/** What became of a path that is not there. */
export interface PathTrace {
  /** Where it most likely is now. */
  likely?: string;
  /** What the change under review did to it, if anything. */
  change?: 'renamed' | 'removed';
}

interface Search {
  /** The answer must be in this folder. */
  within: string;
  /** Paths that are named already, and so are not the one meant. */
  taken?: ReadonlySet<string>;
}

const treeOf = oncePer(({ paths }: RepositoryLayout) => {
  const folders = foldersOf(paths());
  const all = [...paths(), ...folders].filter(Boolean);
  return { folders, byName: groupBy(all, nameOf), byFolder: groupBy(all, folderOf) };
});

/** The files and folders that a change takes files from or adds them to, and where they went. */
const movesOf = oncePer(({ changes = [] }: RepositoryLayout) => {
  const [left, arrived] = [new Set<string>(), new Set<string>()];
  const moved = new Map<string, string>();
  // A skill's folder goes where its SKILL.md does, so those are set last.
  const ordered = changes.toSorted(
    (one, other) => +isSkillFile(one.path) - +isSkillFile(other.path),
  );
  for (const { status, path, previousPath = path } of ordered) {
    if (status === 'modified') continue;
    if (status !== 'added')
      for (const each of [previousPath, ...foldersAbove(previousPath)]) left.add(each);
    if (status !== 'removed') for (const each of [path, ...foldersAbove(path)]) arrived.add(each);
    if (status !== 'renamed') continue;
    let [from, to] = [previousPath, path];
    moved.set(from, to);
    while (from && to && nameOf(from) === nameOf(to)) {
      [from, to] = [folderOf(from), folderOf(to)];
      moved.set(from, to);
    }
  }
  return { left, arrived, moved };
});

export function traceMissingPath(
  layout: RepositoryLayout,
  target: string,
  { within, taken = new Set() }: Search,
): PathTrace {
  const isFree = (path: string) => !taken.has(path) && path !== within && isWithin(within, path);
  const { left, arrived, moved } = movesOf(layout);
  const renamed = moved.get(target);
  if (renamed !== undefined && isFree(renamed)) return { likely: renamed, change: 'renamed' };
  if (!left.has(target)) return { likely: guessAt(layout, target, within, isFree) };
  // A move that is unstaged, or that rewrites the file, reaches us as a removal and an addition.
  const likely = guessAt(layout, target, within, (path) => isFree(path) && arrived.has(path));
  return { likely, change: 'removed' };
}

/** A path from a folder, as a manifest writes it. */
export function fromFolder(folder: string, path: string): string {
  return `./${below(folder, path)}`;
}

function guessAt(
  layout: RepositoryLayout,
  target: string,
  within: string,
  isFree: (path: string) => boolean,
): string | undefined {
  const { folders, byName, byFolder } = treeOf(layout);
  const slashed = target.replaceAll('\\', '/');
  if (slashed !== target && layout.exists(slashed)) return slashed;
  // What is gone often lives on in a backup or among test data.
  const isLive = (path: string) => isFree(path) && !isRecord(path) && !isInTests(path);
  const [namesake, other] = (byName.get(nameOf(target)) ?? []).filter(isLive);
  if (namesake && !other) return namesake;

  const extension = /\.[a-z]+$/i.exec(target)?.[0];
  const isAlike = (path: string) => (extension ? path.endsWith(extension) : folders.has(path));
  const siblings = (byFolder.get(folderOf(target)) ?? []).filter(
    (path) => isFree(path) && isAlike(path) && !nameOf(path).startsWith('.'),
  );
  // A lone neighbour is likely the one meant, except at the plugin's root, where folders are unrelated.
  const isAlone = siblings.length === 1 && folderOf(target) !== within;
  return isAlone ? siblings[0] : nearest(target, siblings);
}
