import { accessSync, constants, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { isAbsolute, join, posix, relative, sep } from 'node:path';
import { folderOf, inFolder, isWithin, nameOf } from '../paths.js';
import { compareText } from '../text.js';
import type { Source, SourceFile } from './source.js';
import { BAD_LINK } from './tree.js';

const NEVER_ENTERED = new Set(['.git', 'node_modules', '.venv']);

/**
 * A source over files on disk. It lists everything in `folders`, and `extraFiles` besides; all are
 * paths from `root`. Links are followed only as far as the root or one of the folders.
 */
export function folderSource(
  root: string,
  folders: readonly string[],
  extraFiles: readonly string[] = [],
): Source {
  const walker = new Walker(root, folders);
  for (const folder of folders) walker.walk(folder);
  for (const path of extraFiles) if (isNamed(root, path)) walker.add(path);
  return {
    files: [...walker.files.values()].sort((left, right) => compareText(left.path, right.path)),
    read: (paths) =>
      Promise.resolve(new Map(paths.map((path) => [path, readFileSync(join(root, path))]))),
    exists: (path) => walker.files.has(path) || isNamed(root, posix.normalize(path)),
  };
}

/** `path` from `folder` with `/`, as reports give it. */
export function relativePath(folder: string, path: string): string {
  return relative(folder, path).split(sep).join('/');
}

export function contains(folder: string, path: string): boolean {
  const route = relativePath(folder, path);
  return route !== '..' && !route.startsWith('../') && !isAbsolute(route);
}

/** Compares names exactly, so that a wrong-case link is as missing on macOS as it is on Linux. */
function isNamed(root: string, path: string): boolean {
  const name = nameOf(path);
  if (path === '' || path === '.' || name === '..') return true;
  if (name === '') return isNamed(root, folderOf(path));
  const siblings = attempt(() => readdirSync(join(root, folderOf(path))));
  return siblings?.includes(name) === true && isNamed(root, folderOf(path));
}

class Walker {
  readonly files = new Map<string, SourceFile>();
  private readonly walked: string[];
  private readonly reachable: string[];

  constructor(
    private readonly root: string,
    folders: readonly string[],
  ) {
    this.walked = folders.map((folder) => realpathSync(join(root, folder)));
    this.reachable = [realpathSync(root), ...this.walked];
  }

  walk(folder: string): void {
    for (const entry of readdirSync(join(this.root, folder), { withFileTypes: true })) {
      const path = inFolder(folder, entry.name);
      if (NEVER_ENTERED.has(entry.name)) continue;
      if (entry.isDirectory()) this.walk(path);
      else if (entry.isFile()) this.addFile(path);
      else if (entry.isSymbolicLink()) this.add(path);
    }
  }

  /** Adds what may be a link. A linked folder is entered unless its files are listed anyway. */
  add(path: string): void {
    if (this.files.has(path)) return;
    const real = attempt(() => realpathSync(join(this.root, path)));
    if (real === undefined || !this.reachable.some((folder) => contains(folder, real))) {
      this.files.set(path, { path, size: 0, unreadable: BAD_LINK });
    } else if (!statSync(real).isDirectory()) {
      this.addFile(path);
    } else if (!this.walked.some((folder) => contains(folder, real) || contains(real, folder))) {
      this.walked.push(real);
      if (![...this.files.keys()].some((listed) => isWithin(path, listed))) this.walk(path);
    }
  }

  private addFile(path: string): void {
    const stats = attempt(() => {
      accessSync(join(this.root, path), constants.R_OK);
      return statSync(join(this.root, path));
    });
    const unreadable = stats?.isFile() ? undefined : 'it cannot be opened for reading';
    this.files.set(path, { path, size: stats?.size ?? 0, unreadable });
  }
}

function attempt<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}
