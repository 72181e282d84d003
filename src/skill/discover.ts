import { UNREADABLE, type Source, type SourceFile } from '../source/source.js';
import { groupBy } from '../util/collections.js';
import {
  folderOf,
  foldersAbove,
  inFolder,
  isSkillFile,
  isSkillsFolder,
  nameOf,
  SKILL_FILE,
} from '../util/paths.js';
import { compareText } from '../util/text.js';
import { readFiles } from './bundled.js';
import { documentOf } from './document.js';
import { fileKindOf } from './file-kinds.js';
import { isPage, mayBePage } from './pages.js';

interface SkillLocation {
  file: SourceFile;
  /** The files whose nearest skill is this one. */
  bundled: SourceFile[];
}

export interface Skipped {
  path: string;
  reason: string;
}

export interface Discovery {
  /** By the path of the SKILL.md, in order. */
  skills: ReadonlyMap<string, SkillLocation>;
  skipped: Skipped[];
  /** The SKILL.md nearest above a path, whether or not that path exists. */
  ownerOf(path: string): string | undefined;
}

type SkipReason = (path: string, source: Source) => string | undefined;

export async function discoverSkills(
  source: Source,
  skipReason: SkipReason = () => undefined,
): Promise<Discovery> {
  const found = await withoutPages(
    source,
    source.files.filter(({ path }) => isSkillFile(path)),
  );
  const unentered = unenteredSkillFolders(source, found);
  // A link out of the repository stands for a skill that cannot be read, which is an error.
  const linkedOut = unentered.filter(leadsOutside).map(({ path }) => ({
    path: inFolder(path, SKILL_FILE),
    size: 0,
    unreadable: UNREADABLE.outsideSkill,
  }));
  const skipped: Skipped[] = unentered
    .filter((folder) => !leadsOutside(folder))
    .map(({ path, unreadable = '' }) => ({ path, reason: unreadable }));

  const byFolder = new Map<string, SourceFile>();
  for (const file of [...found, ...linkedOut]) {
    const reason = skipReason(file.path, source);
    // A skipped skill inside a scored one is part of it, so its files are still checked.
    if (reason) skipped.push({ path: file.path, reason });
    else byFolder.set(folderOf(file.path).normalize(), file);
  }
  // On macOS, git and the disk may spell one accented name in two ways.
  const ownerOf = (path: string) =>
    (byFolder.get(path.normalize()) ?? nearestAbove(byFolder, path.normalize()))?.path;
  const owned = groupBy(source.files, ({ path }) => ownerOf(path));
  const skills = [...byFolder.values()]
    .sort((left, right) => compareText(left.path, right.path))
    .map((file): [string, SkillLocation] => {
      const bundled = owned.get(file.path)?.filter((each) => each !== file) ?? [];
      return [file.path, { file, bundled }];
    });
  skipped.sort((left, right) => compareText(left.path, right.path));
  return { skills: new Map(skills), skipped, ownerOf };
}

/** The files with a skill's name that are skills. Only the doubtful ones are read. */
async function withoutPages(source: Source, files: readonly SourceFile[]): Promise<SourceFile[]> {
  const isExact = ({ path }: SourceFile) => nameOf(path) === SKILL_FILE;
  const exact = new Map(files.filter(isExact).map((file) => [folderOf(file.path), file]));
  const outerOf = ({ path }: SourceFile) => nearestAbove(exact, folderOf(path));
  const candidates = files.filter((file) => isExact(file) || !nearestAbove(exact, file.path));
  const doubtful = new Set(
    candidates.filter((file) => mayBePage(file.path, outerOf(file) !== undefined)),
  );
  const needed = new Set([...doubtful].flatMap((file) => [file, outerOf(file) ?? file]));
  const contents = await readFiles(source, [...needed], () => true);
  const documents = new Map(
    [...needed].map((file) => [file.path, documentOf(source, file, contents.get(file.path))]),
  );

  // Beside skills with frontmatter, one without it is a broken skill.
  const amongSkills = new Set(
    [...doubtful]
      .filter((file) => isExact(file) && documents.get(file.path)?.name)
      .map(({ path }) => folderOf(folderOf(path))),
  );

  const skills = new Map<string, SourceFile>();
  // Outer before inner, since what a file is depends on the skill above it.
  for (const file of candidates.sort((left, right) => left.path.length - right.path.length)) {
    const owner = nearestAbove(skills, file.path);
    if (owner && !isExact(file)) continue;
    const isAmongSkills = isExact(file) && amongSkills.has(folderOf(folderOf(file.path)));
    const document = doubtful.has(file) && !isAmongSkills && documents.get(file.path);
    if (document && isPage(document, documents.get(owner?.path ?? ''))) continue;
    skills.set(folderOf(file.path), file);
  }
  return [...skills.values()];
}

/** The links, submodules and closed folders that stand where a skill, or a folder of them, would. */
function unenteredSkillFolders(source: Source, skills: readonly SourceFile[]): SourceFile[] {
  const byFolder = new Map(skills.map((file) => [folderOf(file.path), file]));
  const besideSkills = new Set([...byFolder.keys()].filter(Boolean).map(folderOf));
  return source.files.filter(({ path, unreadable }) => {
    const kind = unreadable && fileKindOf(path);
    if (kind !== 'unnamed' && kind !== 'other') return false;
    const isInSkill = nearestAbove(byFolder, path) !== undefined;
    const isInPlace =
      isSkillsFolder(path) || (isSkillsFolder(folderOf(path)) && !byFolder.has(folderOf(path)));
    if (unreadable === UNREADABLE.outside || unreadable === UNREADABLE.dangling)
      // `skills/pdf-1.2` may be a folder, and `skills/index.json` is not.
      return isInPlace && !/.\.[a-z]{2,5}$/.test(nameOf(path));
    if (unreadable === UNREADABLE.submodule)
      return (
        isInPlace ||
        (/skill|plugin/i.test(path) && !isInSkill) ||
        (!isInSkill && besideSkills.has(folderOf(path)))
      );
    const isFolder = unreadable === UNREADABLE.outsideSkill || unreadable === UNREADABLE.closed;
    return isFolder && (isInPlace || !isInSkill);
  });
}

function leadsOutside({ unreadable }: SourceFile): boolean {
  return unreadable === UNREADABLE.outside || unreadable === UNREADABLE.outsideSkill;
}

function nearestAbove<Value>(
  byFolder: ReadonlyMap<string, Value>,
  path: string,
): Value | undefined {
  for (const folder of foldersAbove(path)) if (byFolder.has(folder)) return byFolder.get(folder);
  return undefined;
}
