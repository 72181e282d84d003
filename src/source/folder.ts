import {
  accessSync,
  constants,
  existsSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  realpathSync,
  statSync,
} from 'node:fs';
import { isAbsolute, join, posix, relative, resolve, sep } from 'node:path';
import { once } from '../util/collections.js';
import { attempt, UsageError } from '../util/errors.js';
import { folderOf, foldersAbove, inFolder, nameOf, SKILL_FILE } from '../util/paths.js';
import { compareText } from '../util/text.js';
import { ignoresRunBits, listAllFiles, modesInIndex } from './git.js';
import { filesBehindLinks } from './links.js';
import { UNREADABLE, type Source, type SourceFile } from './source.js';
import { runBitOf, SUBMODULE } from './tree.js';

const NEVER_ENTERED = new Set(['.git', 'node_modules', '.venv']);

/**
 * A source over files on disk. It lists everything in `folders`, and `extraFiles` besides; all are
 * paths from `root`. Links are followed only as far as the root or one of the folders. If git's
 * list of files is given, the rest are as if they were not there, except in a folder that is ignored whole.
 */
export function folderSource(
  root: string,
  folders: readonly string[],
  extraFiles: readonly string[] = [],
  filesInGit: readonly string[] = [],
): Source {
  const starts = folders.map((folder) => {
    if (!existsSync(resolve(root, folder)))
      throw new UsageError(`there is no folder "${folder}" in ${root}`);
    return relativePath(root, resolve(root, folder));
  });
  const isIgnored = ignoredByGit(filesInGit, starts);
  const walker = new Walker(root, starts, isIgnored);
  const isOnDisk = existsUnder(root);
  const exists = (path: string) => isOnDisk(path) && !isIgnored(path);
  for (const folder of starts) walker.walk(folder);
  for (const path of extraFiles) if (!walker.files.has(path) && exists(path)) walker.follow(path);
  const listed = [...walker.files.values()];
  const linked = filesBehindLinks(listed, walker.folderLinks);
  const files = listed.concat(linked).sort((left, right) => compareText(left.path, right.path));
  return {
    files,
    folderLinks: walker.folderLinks,
    convertsLineEndings: process.platform === 'win32',
    find: (path) => (exists(path) ? walker.find(path) : undefined),
    allPaths: () => {
      const elsewhere = starts.includes('') ? [] : listAllFiles(root).filter(exists);
      return [...new Set([...files.map(({ path }) => path), ...elsewhere])].sort(compareText);
    },
    read: (paths) =>
      Promise.resolve(new Map(paths.map((path) => [path, readFileSync(inFolder(root, path))]))),
    exists: (path) =>
      (walker.files.has(path) && !walker.files.get(path)?.unreadable) ||
      exists(posix.normalize(path)),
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

function ignoredByGit(
  filesInGit: readonly string[],
  starts: readonly string[],
): (path: string) => boolean {
  if (filesInGit.length === 0) return () => false;
  // On macOS and Windows, git's name for a file may differ from the disk's in case or composition.
  const keyOf = (path: string) => path.normalize().toLowerCase().replace(/\/$/, '');
  // Git lists a link, a submodule or a nested repository as one entry, and not what is inside it.
  const counted = new Set(['..', ...filesInGit.map(keyOf)]);
  const folders = new Set([...counted].flatMap((path) => [...foldersAbove(path)]));
  for (const start of starts.map(keyOf)) if (!folders.has(start)) counted.add(start);
  return (path) => {
    const key = keyOf(path === '.' ? '' : path);
    return !folders.has(key) && ![key, ...foldersAbove(key)].some((each) => counted.has(each));
  };
}

/** Compares names exactly, so that a wrong-case link is as missing on macOS as it is on Linux. */
function existsUnder(root: string): (path: string) => boolean {
  const listings = new Map<string, Set<string>>();
  const isListed = (path: string) => {
    const [folder, name] = [folderOf(path), nameOf(path)];
    if (name === '' || name === '.' || name === '..') return true;
    const names = listings.get(folder) ?? new Set(attempt(() => readdirSync(join(root, folder))));
    listings.set(folder, names);
    return names.has(name);
  };
  return (path) =>
    [...foldersAbove(path)].reverse().every(isListed) &&
    isListed(path) &&
    existsSync(join(root, path));
}

class Walker {
  readonly files = new Map<string, SourceFile>();
  /** Links to folders whose files are listed under another path, with that path. */
  readonly folderLinks = new Map<string, string>();
  private readonly walked: { path: string; real: string }[];
  private readonly reachable: string[];
  private readonly realRoot: string;
  private readonly modes = once(() => modesInIndex(this.root));
  /** False where only git knows which files are executable. */
  private readonly hasRunBits: boolean;

  constructor(
    private readonly root: string,
    folders: readonly string[],
    private readonly isIgnored: (path: string) => boolean,
  ) {
    this.walked = folders.map((path) => ({ path, real: realpathSync(join(root, path)) }));
    this.realRoot = realpathSync(root);
    this.hasRunBits = process.platform !== 'win32' && !ignoresRunBits(root);
    this.reachable = [this.realRoot, ...this.walked.map(({ real }) => real)];
  }

  walk(folder: string, real = realpathSync(join(this.root, folder))): void {
    const entries = attempt(() => readdirSync(real, { withFileTypes: true }));
    if (!entries) this.addUnreadable(folder, UNREADABLE.closed);
    // A submodule that is not checked out is an empty folder.
    else if (entries.length === 0 && this.modes().get(folder) === SUBMODULE)
      this.addUnreadable(folder, UNREADABLE.submodule);
    for (const entry of entries ?? []) {
      const path = inFolder(folder, entry.name);
      if (NEVER_ENTERED.has(entry.name) || this.isIgnored(path)) continue;
      if (entry.isDirectory()) this.walk(path, join(real, entry.name));
      else if (entry.isFile()) this.addFile(path, real + sep + entry.name);
      else if (entry.isSymbolicLink()) this.follow(path);
    }
  }

  /** Adds what may be a link. */
  follow(path: string): void {
    const real = attempt(() => realpathSync(join(this.root, path)));
    if (real === undefined || !this.isReachable(real)) {
      this.addUnreadable(path, this.whyNotFollowed(path, real));
    } else if (statSync(real).isDirectory()) {
      this.followFolder(path, real);
    } else {
      this.addFile(path, real);
    }
  }

  /** Describes a file that was not walked, without listing it. */
  find(path: string): SourceFile | undefined {
    const real = attempt(() => realpathSync(join(this.root, path)));
    if (real === undefined || path.split('/').some((name) => NEVER_ENTERED.has(name)))
      return undefined;
    if (!this.isReachable(real)) return undefined;
    const file = this.describe(relativePath(this.realRoot, real), real);
    return file.unreadable ? undefined : file;
  }

  private isReachable(real: string): boolean {
    return this.reachable.some((folder) => contains(folder, real));
  }

  /** A link out of the repository is reported as that, and not as dangling, even if its target is missing. */
  private whyNotFollowed(path: string, real: string | undefined): string {
    if (real !== undefined)
      return existsSync(join(real, SKILL_FILE)) ? UNREADABLE.outsideSkill : UNREADABLE.outside;
    const link = join(this.realRoot, path);
    const target = resolve(link, '..', attempt(() => readlinkSync(link)) ?? '.');
    return this.isReachable(target) ? UNREADABLE.dangling : UNREADABLE.outside;
  }

  /** Each folder is entered once, so that links can neither loop nor score a skill twice. */
  private followFolder(path: string, real: string): void {
    const holder = this.walked.find((each) => contains(each.real, real));
    if (holder) {
      const below = relativePath(holder.real, real);
      this.folderLinks.set(path, below ? inFolder(holder.path, below) : holder.path);
    } else if (!this.walked.some((each) => contains(real, each.real))) {
      this.walked.push({ path, real });
      this.walk(path, real);
    }
  }

  private addFile(path: string, real: string): void {
    this.files.set(path, this.describe(path, real));
  }

  private describe(path: string, real: string): SourceFile {
    const stats = attempt(() => {
      accessSync(real, constants.R_OK);
      return statSync(real);
    });
    const target = real === this.realRoot + sep + path ? path : relativePath(this.realRoot, real);
    if (!stats?.isFile()) return { path, size: 0, unreadable: 'it cannot be opened for reading' };
    const runBit = this.hasRunBits
      ? { executable: (stats.mode & constants.S_IXUSR) !== 0 }
      : runBitOf(this.modes().get(target));
    return { path, size: stats.size, ...runBit, ...(target !== path && { target }) };
  }

  private addUnreadable(path: string, unreadable: string): void {
    this.files.set(path, { path, size: 0, unreadable });
  }
}
