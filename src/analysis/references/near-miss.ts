import { posix } from 'node:path';
import type { RepositoryFiles } from '../../skill/repository.js';
import type { Skill } from '../../skill/skill.js';
import { groupBy, oncePer } from '../../util/collections.js';
import {
  below,
  decoded,
  folderOf,
  foldersAbove,
  inFolder,
  isInAgentFolder,
  isSkillFile,
  isWithin,
  nameOf,
} from '../../util/paths.js';
import { digitsOf, isMisspelling, nearest } from '../../util/text.js';
import { isInSomeSkill } from './home.js';
import { isCommonFolder, isCommonName, isInTests } from './path-kinds.js';
import { type Reference } from './references.js';

export interface NearMiss {
  /** From the root of the source. */
  meant: string;
  /** Whether only the case was wrong. A file of that name in another folder may be another file. */
  isSamePath: boolean;
  /** Whether the path may be right once the skill is installed, where a correction would break it. */
  mayWorkInstalled?: boolean;
}

/** A name longer than this can be two letters off and still be recognised. */
const SHORT_NAME = 8;
/** In a larger skill, unrelated pages share a name. */
const MOST_FILES_WITH_OWN_NAMES = 100;
const MOST_NAMESAKES = 5000;

/** The one file that a dangling reference nearly names: in the skill, or else in the repository. */
export function nearMissOf(
  skill: Skill,
  reference: Reference,
  repository?: RepositoryFiles,
): NearMiss | undefined {
  const samePath = inOtherCase(skill, reference);
  if (samePath) return { meant: samePath, isSamePath: true };
  const meant =
    namesakeInSkill(skill, reference) ??
    (repository && namesakeInRepository(skill, reference, repository)) ??
    slipOf(skill, reference);
  if (!meant) return undefined;
  return { meant, isSamePath: false, mayWorkInstalled: isInstalledBeside(skill, reference, meant) };
}

/**
 * Installed skills stand side by side, however their repository files them, so `../other/x.md` may
 * be right. A folder just one level further up shows the wrong depth instead.
 */
function isInstalledBeside({ folder }: Skill, { path }: Reference, meant: string): boolean {
  const parent = folderOf(folder);
  if (isWithin(folder, path) || !isWithin(parent, path) || isInAgentFolder(path)) return false;
  const rest = below(parent, path);
  return meant.endsWith(`/${rest}`) && meant !== inFolder(folderOf(parent), rest);
}

const ownFilesByName = oncePer(({ files, path }: Skill) =>
  groupBy([path, ...files.map((file) => file.path)], (each) => nameOf(each).toLowerCase()),
);

/** The skill's files with that name, in any case and any folder. */
export function filesNamed(skill: Skill, path: string): string[] {
  return ownFilesByName(skill).get(nameOf(path).toLowerCase()) ?? [];
}

export function inOtherCase(skill: Skill, { path, file, target }: Reference): string | undefined {
  const places = [path, posix.join(folderOf(file.path), target)].map((each) => each.toLowerCase());
  return theOnly(filesNamed(skill, path).filter((each) => places.includes(each.toLowerCase())));
}

function namesakeInSkill(skill: Skill, reference: Reference): string | undefined {
  const { path, file, target } = reference;
  const written = segmentsOf(reference);
  // Test data is full of copies, and is meant only by a path that leads there.
  const isTestData = (each: string) => isInTests(below(skill.folder, each)) && !isInTests(target);
  const namesakes = filesNamed(skill, path).filter(
    (each) => each !== file.path && !isTestData(each) && mayBeSameFile(skill, reference, each),
  );
  const whole = namesakes.filter((each) => sharedTail(each, written) === written.length);
  if (isCommonName(path) && written.length === 1 && whole.length !== 1) return undefined;
  const staysInside = isWithin(skill.folder, path) && !isCommonName(path);
  return theOnly(whole) ?? (staysInside ? theOnly(namesakes) : undefined);
}

/** Whether a file of the same name may be the one meant. `ios/setup.md` is not `android/setup.md`. */
function mayBeSameFile(skill: Skill, reference: Reference, path: string): boolean {
  const written = segmentsOf(reference);
  const shared = sharedTail(path, written);
  if (shared > 1 || (written.length === 1 && isWithin(folderOf(path), reference.file.path)))
    return true;
  if (skill.files.length > MOST_FILES_WITH_OWN_NAMES) return false;
  const wanted = written.at(-2) ?? '';
  const found = nameOf(folderOf(below(skill.folder, path))).toLowerCase();
  return [wanted, found].some(isCommonFolder) || wanted.includes(found) || found.includes(wanted);
}

const pathsByName = oncePer((repository: RepositoryFiles) => {
  const files = repository.paths();
  const folders = new Set(files.flatMap((path) => [...foldersAbove(path)]));
  return groupBy([...files, ...folders], (path) => nameOf(path).toLowerCase());
});

/** The repository's files and folders that end as a reference does: all of it, or its last parts. */
export function pathsEndingIn(repository: RepositoryFiles, reference: Reference, parts = Infinity) {
  const written = segmentsOf(reference).slice(-parts);
  const namesakes = pathsByName(repository).get(written.at(-1) ?? '') ?? [];
  return namesakes
    .slice(0, MOST_NAMESAKES)
    .filter((path) => sharedTail(path, written) === written.length);
}

function namesakeInRepository(
  skill: Skill,
  reference: Reference,
  repository: RepositoryFiles,
): string | undefined {
  const written = segmentsOf(reference);
  const namesakes = pathsEndingIn(repository, reference, 1).filter(
    (path) => !isWithin(skill.folder, path) && !isInTests(path),
  );
  const likeliest = withMost(namesakes, (path) => sharedTail(path, written));
  // Of copies for several agents or languages, the nearest is the skill's own.
  const meant = theOnly(withMost(likeliest, (path) => sharedHead(path, skill.folder)));
  if (!meant) return undefined;
  const folders = written.slice(-sharedTail(meant, written), -1);
  // Any folder may have an `index.md`, so it takes two folders to tell which is meant.
  const least = isCommonName(meant) && !isSkillFile(meant) ? 2 : 1;
  const telling = folders.filter((folder) => !isCommonFolder(folder));
  if (telling.length >= least) return meant;
  // Only the name agrees, and two skills may well each have a `references/examples.md`.
  const places = meant.split('/');
  const owner = places.slice(0, -1).findLast((folder) => !isCommonFolder(folder)) ?? '';
  const start = places.slice(0, -written.length).join('/');
  const isAbove = folders.length === written.length - 1 && isWithin(start, skill.folder);
  if (isCommonName(meant)) return isAbove && reference.target.startsWith('../') ? meant : undefined;
  if (isAbove || !isInSomeSkill(skill, meant)) return isAbove ? meant : undefined;
  const family = (name: string) => name.split('-', 1)[0];
  const isRelated = family(owner) === family(nameOf(skill.folder)) || skill.text.includes(owner);
  return isRelated || reference.target.startsWith('../') ? meant : undefined;
}

/** `part-2.md` is no slip for `part-1.md`, so only paths with the same digits are compared. */
const ownPathsByDigits = oncePer(({ files }: Skill) =>
  groupBy(
    files.map(({ relativePath }) => relativePath),
    digitsOf,
  ),
);

function slipOf(skill: Skill, { path, target, file }: Reference): string | undefined {
  const written = posix.relative(`/${skill.folder}`, `/${path}`).replaceAll('\\', '/');
  const paths = ownPathsByDigits(skill).get(digitsOf(written)) ?? [];
  const slip =
    nearest(written, paths, nameOf(target).length > SHORT_NAME ? 2 : 1) ??
    paths.find((each) => each === `${written}.md`);
  if (!slip || slip === below(skill.folder, file.path)) return undefined;
  // A file that the text names elsewhere is another file, unless one letter of a long word is off.
  const isClaimed = [')', '`'].some((end) => file.text.includes(`${nameOf(slip)}${end}`));
  return isClaimed && !isMisspelling(written, slip, 1) ? undefined : posix.join(skill.folder, slip);
}

function segmentsOf({ target }: Reference): string[] {
  return decoded(target)
    .toLowerCase()
    .split(/[/\\]/)
    .filter((each) => !/^\.{0,2}$/.test(each));
}

function sharedTail(path: string, written: readonly string[]): number {
  const segments = path.toLowerCase().split('/');
  let count = 0;
  while (count < written.length && segments.at(-1 - count) === written.at(-1 - count)) count++;
  return count;
}

function sharedHead(path: string, folder: string): number {
  return [folder, ...foldersAbove(folder)].find((each) => isWithin(each, path))?.length ?? 0;
}

function withMost(paths: readonly string[], measure: (path: string) => number): string[] {
  const groups = groupBy(paths, measure);
  return groups.get(Math.max(...groups.keys())) ?? [];
}

function theOnly(paths: readonly string[]): string | undefined {
  return paths.length === 1 ? paths[0] : undefined;
}
