import { below, folderOf, foldersAbove, inFolder, isWithin } from '../paths.js';
import { LIMITS } from '../skill/limits.js';
import { isSkillFile } from './discover.js';
import type { SourceFile } from './source.js';

export const BAD_LINK = 'it is a symbolic link that leads nowhere inside the repository';

/** Many links to a large folder would multiply it without end. */
const MOST_LINKED_FILES = 20 * LIMITS.files;

interface LinkedFile extends SourceFile {
  /** The path that it is listed under already. */
  original: string;
}

/**
 * The files that skills bundle through links to folders, which are checked like any others. A
 * folder that holds skills is left out, since those are scored where they stand.
 */
export function filesBehindLinks(
  files: readonly SourceFile[],
  folderLinks: ReadonlyMap<string, string>,
): LinkedFile[] {
  if (folderLinks.size === 0) return [];
  const skills = files.map(({ path }) => path).filter(isSkillFile);
  const skillFolders = new Set(skills.map(folderOf));
  const holdingSkills = new Set(skills.flatMap((path) => [...foldersAbove(path)]));
  const links = [...folderLinks].filter(
    ([path, target]) =>
      !holdingSkills.has(target) &&
      !isWithin(target, path) &&
      [...foldersAbove(path)].some((folder) => skillFolders.has(folder)),
  );
  const contents = new Map(links.map(([, target]) => [target, [] as SourceFile[]]));
  for (const file of files) {
    for (const folder of foldersAbove(file.path)) contents.get(folder)?.push(file);
  }
  let room = MOST_LINKED_FILES;
  return links.flatMap(([path, target]): LinkedFile[] => {
    const inside = contents.get(target) ?? [];
    if (inside.length > room) {
      return [{ path, original: path, size: 0, unreadable: 'too many files are linked in' }];
    }
    room -= inside.length;
    return inside.map((file) => ({
      ...file,
      path: inFolder(path, below(target, file.path)),
      original: file.path,
    }));
  });
}
