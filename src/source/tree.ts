import { posix, win32 } from 'node:path';
import { folderOf, foldersAbove, inFolder } from '../util/paths.js';
import { filesBehindLinks } from './links.js';
import { UNREADABLE, type Source, type SourceFile } from './source.js';

/** A file, link or submodule of a git tree. */
export interface TreeEntry {
  path: string;
  /** As git writes it. Empty when it is not known. */
  mode: string;
  sha: string;
  size: number;
}

/** Reads blobs in one batch, by their ids. It gives every one or rejects. */
type ReadBlobs = (entries: readonly TreeEntry[]) => Promise<Map<string, Uint8Array>>;

export const LINK = '120000';
export const SUBMODULE = '160000';
const [PLAIN, EXECUTABLE] = ['100644', '100755'];
/** Where a loop of links ends. No file has this path. */
const NOWHERE = '\0';
const MOST_LINKS_FOLLOWED = 16;
const LONGEST_LINK = 4096;

/** A source over a git tree, local or remote. Links are followed only inside the tree. */
export async function treeSource(
  entries: readonly TreeEntry[],
  readBlobs: ReadBlobs,
): Promise<Source> {
  const byPath = new Map(entries.map((entry) => [entry.path, entry]));
  const folders = new Set(entries.flatMap(({ path }) => [...foldersAbove(path)]));
  const links = entries.filter(({ mode, size }) => mode === LINK && size <= LONGEST_LINK);
  const targets = links.length > 0 ? await readBlobs(links) : new Map<string, Uint8Array>();

  /** The real path, or that of the submodule that holds it. Undefined when the way leaves the tree. */
  const resolve = (path: string, followed = 0): string | undefined => {
    const parts = posix
      .normalize(path)
      .split('/')
      .filter((part) => part && part !== '.');
    if (parts[0] === '..') return undefined;
    if (followed > MOST_LINKS_FOLLOWED) return NOWHERE;
    let current = '';
    for (const [index, part] of parts.entries()) {
      current = inFolder(current, part);
      const entry = byPath.get(current);
      if (entry?.mode === SUBMODULE) return current;
      if (entry?.mode !== LINK) continue;
      const target = Buffer.from(targets.get(entry.sha) ?? []).toString();
      if (!target || win32.isAbsolute(target)) return undefined;
      return resolve(
        posix.join(folderOf(current), target, ...parts.slice(index + 1)),
        followed + 1,
      );
    }
    return current;
  };

  const contents = new Map<string, TreeEntry>();
  const files: SourceFile[] = [];
  const folderLinks = new Map<string, string>();
  for (const { path, mode } of entries) {
    const real = mode === LINK ? resolve(path) : path;
    if (real !== undefined && folders.has(real)) folderLinks.set(path, real);
    if (folderLinks.has(path)) continue;
    const content = byPath.get(real ?? NOWHERE);
    const link = real !== path && { target: real };
    if (!content) {
      const unreadable = real === undefined ? UNREADABLE.outside : UNREADABLE.dangling;
      files.push({ path, size: 0, unreadable });
    } else if (content.mode === SUBMODULE) {
      files.push({ path, size: 0, unreadable: UNREADABLE.submodule, ...link });
    } else {
      contents.set(path, content);
      files.push({ path, size: content.size, ...runBitOf(content.mode), ...link });
    }
  }

  for (const file of filesBehindLinks(files, folderLinks)) {
    const content = contents.get(file.target ?? file.path);
    if (content) contents.set(file.path, content);
    files.push(file);
  }

  const byFile = new Map(files.map((file) => [file.path, file]));
  return {
    files,
    folderLinks,
    find: (path) => byFile.get(resolve(path) ?? NOWHERE),
    async read(paths) {
      const blobs = await readBlobs(paths.flatMap((path) => contents.get(path) ?? []));
      return new Map(
        paths.map((path) => {
          const bytes = blobs.get(contents.get(path)?.sha ?? '');
          if (!bytes) throw new Error(`${path} could not be read`);
          return [path, bytes];
        }),
      );
    },
    exists(path) {
      const real = resolve(path);
      if (real === undefined || byPath.get(real)?.mode === SUBMODULE) return undefined;
      return byPath.has(real) || folders.has(real);
    },
  };
}

/** What a git mode says of the run bit, as a part of a `SourceFile`. */
export function runBitOf(mode: string | undefined): Pick<SourceFile, 'executable'> {
  return mode === PLAIN || mode === EXECUTABLE ? { executable: mode === EXECUTABLE } : {};
}

/** A source over files held in memory, by path. Without `executable`, run bits are unknown. */
export function memorySource(
  files: Record<string, string | Uint8Array>,
  executable?: readonly string[],
): Promise<Source> {
  const blobs = new Map(
    Object.entries(files).map(([path, content]) => [path, Buffer.from(content)]),
  );
  const entries = [...blobs].map(([path, { length }]) => ({
    path,
    mode: !executable ? '' : executable.includes(path) ? EXECUTABLE : PLAIN,
    sha: path,
    size: length,
  }));
  return treeSource(entries, () => Promise.resolve(blobs));
}
