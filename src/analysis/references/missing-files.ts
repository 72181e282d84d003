import { posix } from 'node:path';
import type { Catalogue } from '../../skill/catalogue.js';
import { oncePerFile, type MarkdownFile } from '../../skill/markdown/file.js';
import type { RepositoryFiles } from '../../skill/repository.js';
import type { Skill } from '../../skill/skill.js';
import { groupBy, oncePer } from '../../util/collections.js';
import {
  below,
  folderOf,
  isInAgentFolder,
  isMarkdown,
  isSkillFile,
  isWithin,
  nameOf,
} from '../../util/paths.js';
import { isPastBrokenFence } from '../checked-files.js';
import { isPublished, teachesByCode, worksInAnotherCodeBase } from './home.js';
import { namedFilesIn } from './named-files.js';
import { filesNamed, inOtherCase, nearMissOf, pathsEndingIn, type NearMiss } from './near-miss.js';
import { isForbidden, isOptional, isToBeCreated } from './optional-files.js';
import {
  isCommonName,
  isProjectFileName,
  isProjectFolder,
  isSample,
  isUsualFolder,
} from './path-kinds.js';
import {
  belongsElsewhere,
  isDispensable,
  isOnlyShown,
  isPointedTo,
  isRun,
  standingOf,
  STANDINGS,
  startsFromNamedFolder,
  type Standing,
} from './reference-context.js';
import type { Departures } from '../siblings/departures.js';
import { isBare, locateAbove, referencesIn, type Reference } from './references.js';

export interface MissingFile extends Partial<NearMiss> {
  reference: Reference;
  standing: Standing;
}

interface Neighbourhood {
  catalogue: Catalogue;
  repository?: RepositoryFiles;
  /** Each skill as it was before the change under review. */
  base?: ReadonlyMap<string, Skill>;
  departures?: Departures;
}

/** Past this many in a file, the rest are the same fault again, and each costs a search. */
const MOST_EXAMINED = 200;

/** Kept while the SKILL.md keeps its lines, so that a trial of a fix searches only the file it edits. */
const searches = oncePer((_: Neighbourhood) =>
  oncePer((_: Skill['lines']) => new WeakMap<MarkdownFile, MissingFile[]>()),
);

/** The files that the SKILL.md or a bundled Markdown file sends the agent to, and that are not there. */
export function missingFilesIn(
  skill: Skill,
  file: MarkdownFile,
  around: Neighbourhood,
): MissingFile[] {
  const known = searches(around)(skill.lines);
  const missing = known.get(file) ?? search(skill, file, around);
  known.set(file, missing);
  return missing;
}

function search(skill: Skill, file: MarkdownFile, around: Neighbourhood): MissingFile[] {
  const isAbsent = ({ exists, line }: Reference) =>
    exists === false && !isPastBrokenFence(file, line);
  const absent = [
    ...referencesIn(skill, file).filter(isAbsent),
    ...namedFilesIn(skill, file).filter((each) => isAbsent(each) && mayBeOwn(skill, each)),
  ].slice(0, MOST_EXAMINED);
  return [...groupBy(absent, ({ path }) => path).values()]
    .flatMap((references) => examine(skill, references, around))
    .sort((left, right) => left.reference.line - right.reference.line);
}

/** Whether anything suggests that a name outside the usual folders is meant for a file of the skill. */
function mayBeOwn(skill: Skill, reference: Reference): boolean {
  const { form, target, path, block } = reference;
  if (/^[~/]/.test(target) || (block && !isRun(reference))) return false;
  if (inOtherCase(skill, reference)) return !isCommonName(path);
  if (target.startsWith('../')) return isMarkdown(target) && namesSkill(skill, reference);
  const folder = firstFolderOf(skill, path);
  const isOwnFolder = hasFolder(skill, path) && !isProjectFolder(folder);
  if (form === 'listed')
    return (
      !isProjectFileName(target) &&
      filesNamed(skill, path).length === 0 &&
      (isOwnFolder || isUsualFolder(folder))
    );
  const isOwnScript = folder === nameOf(skill.folder) && isRun(reference);
  return target.includes('/') && (isOwnFolder || isOwnScript) && !locateAbove(skill, target).exists;
}

function namesSkill(skill: Skill, { path }: Reference): boolean {
  const folder = folderOf(path);
  const owners = [folder, folderOf(folder)];
  return isSkillFile(path) || owners.some((each) => skill.exists(posix.join(each, 'SKILL.md')));
}

/** All references to one path are judged together: one that creates the file excuses the others. */
function examine(skill: Skill, references: Reference[], around: Neighbourhood): MissingFile[] {
  if (references.some((each) => isOptional(each) || hasSample(skill, each))) return [];
  const isExcused = references.some((each) => isBare(each) && isSomeoneElses(skill, each, around));
  const real = references.filter(
    (each) => !isOnlyShown(skill, each) && !isForbidden(each) && !(isExcused && isBare(each)),
  );
  const near = real[0] && nearMissFor(skill, real[0], around);
  if (near && real.every((each) => worksWhenInstalled(skill, each, near))) return [];
  if (!near && real.some((each) => isCreatedByName(skill, each, around))) return [];
  const found = real.flatMap((reference): MissingFile[] => {
    const standing = weigh(skill, reference, near, around);
    return standing ? [{ reference, standing, ...near }] : [];
  });
  const gravest = STANDINGS.find((standing) => found.some((each) => each.standing === standing));
  const alike = found.filter(({ standing }) => standing === gravest);
  // Each place needs its own correction, but one report of an absent file is enough.
  return near ? alike : alike.slice(0, 1);
}

/**
 * Installed skills stand side by side, however their repository files them, so `../other/x.md` may
 * be right as it is. A shared folder one level up is not installed, and that is the wrong depth.
 */
function worksWhenInstalled(skill: Skill, { path }: Reference, { meant }: NearMiss): boolean {
  const parent = folderOf(skill.folder);
  if (isWithin(skill.folder, path) || !isWithin(parent, path) || isInAgentFolder(skill.path))
    return false;
  const rest = below(parent, path);
  if (!meant.endsWith(`/${rest}`)) return false;
  const home = meant.slice(0, -rest.length - 1);
  const isSkill = skill.exists(`${home}/${rest.split('/', 1)[0] ?? ''}/SKILL.md`) === true;
  return isSkill || (home !== folderOf(parent) && isWithin(home, parent));
}

const namesCreatedIn = oncePerFile(
  (skill: Skill, file: MarkdownFile) =>
    new Set(
      namedFilesIn(skill, file)
        .filter(isToBeCreated)
        .map(({ target }) => target),
    ),
);

/** Whether another sentence says to create the file, and leaves out its folder. */
function isCreatedByName(skill: Skill, { file, path }: Reference, around: Neighbourhood): boolean {
  if (isCommonName(path) || wasBundled(skill, path, around)) return false;
  return namesCreatedIn(skill, file).has(nameOf(path));
}

/** `team.example.md` is shipped for the user to copy to `team.md`. */
function hasSample(skill: Skill, { path }: Reference): boolean {
  return ['example', 'sample', 'template']
    .flatMap((word) => [`${path}.${word}`, path.replace(/(\.\w+)?$/, `.${word}$1`)])
    .some((sample) => filesNamed(skill, sample).length > 0 || skill.exists(sample));
}

function nearMissFor(
  skill: Skill,
  reference: Reference,
  { repository, departures }: Neighbourhood,
): NearMiss | undefined {
  const moved = departures?.movedTo(reference.path);
  if (moved) return { meant: moved, isSamePath: false };
  const near = nearMissOf(skill, reference, repository);
  // In a template, a link to `SKILL.md` or `docs/setup.md` is not about this skill's files.
  return isInSample(skill, reference) && !near?.isSamePath ? undefined : near;
}

/** A path that ends one of these is a file on that site. */
const addressesIn = oncePer(
  ({ text }: MarkdownFile): string[] => text.match(/https?:\/\/[\w./-]{1,300}\w/g) ?? [],
);

function isSomeoneElses(skill: Skill, reference: Reference, around: Neighbourhood): boolean {
  const { path, target, file } = reference;
  if (addressesIn(file).some((url) => url.endsWith(`/${target}`))) return true;
  if (belongsElsewhere(skill, reference, around.catalogue)) return true;
  if (startsFromNamedFolder(skill, reference)) return true;
  if (
    hasFolder(skill, path) ||
    wasBundled(skill, path, around) ||
    /^(?:\.\/)?references?\/|^\.\.\//.test(target)
  )
    return false;
  if (worksInAnotherCodeBase(skill)) return true;
  // A skill for its own repository may start from any package in it.
  const { repository } = around;
  return (
    !isPublished(skill) &&
    repository !== undefined &&
    pathsEndingIn(repository, reference).length > 0
  );
}

/** What the words say of a reference, lowered where little shows that the file is the skill's own. */
function weigh(
  skill: Skill,
  reference: Reference,
  near: NearMiss | undefined,
  around: Neighbourhood,
): Standing | undefined {
  const { form, file, path } = reference;
  const isNearby = near !== undefined && isWithin(skill.folder, near.meant);
  const standing = standingOf(skill, reference, isNearby);
  if (!standing) return undefined;
  if (file.path !== skill.path)
    return standing === 'mentioned' ? undefined : weighInPage(skill, reference, near);
  if (standing === 'mentioned') return form === 'name' ? undefined : standing;
  if (!isBare(reference)) return standing;
  if (isNearby || hasFolder(skill, path) || wasBundled(skill, path, around))
    return form === 'path' && standing === 'needed' ? 'needed' : 'likely';
  return !near && isRun(reference) && teachesByCode(skill) ? 'mentioned' : 'likely';
}

/** Bundled pages are full of samples and of the user's files, so more must show that one is missing. */
function weighInPage(skill: Skill, reference: Reference, near?: NearMiss): Standing | undefined {
  const { form, path } = reference;
  if (!near && (isInSample(skill, reference) || showsAnotherSite(skill, reference)))
    return undefined;
  // The page may be about another skill, whose folder the variable then stands for.
  if (form === 'rooted' && near && !isWithin(skill.folder, near.meant)) return undefined;
  if (!isBare(reference)) return near || !isDispensable(path) ? 'linked' : undefined;
  if (!isMarkdown(path)) return near && isRun(reference) ? 'likely' : undefined;
  return (near ?? hasFolder(skill, path)) && isPointedTo(reference) ? 'likely' : undefined;
}

/** In a page with no link that works, a path into a folder that is not there belongs to a sample. */
function showsAnotherSite(skill: Skill, reference: Reference): boolean {
  const { file, path, target } = reference;
  if (target.startsWith('../') || !isMarkdown(path) || skill.exists(folderOf(path))) return false;
  return (
    isBare(reference) ||
    !referencesIn(skill, file).some(({ form, exists }) => form === 'link' && exists)
  );
}

function isInSample(skill: Skill, { file }: Reference): boolean {
  return file.path !== skill.path && isSample(below(skill.folder, file.path));
}

const foldersOf = oncePer(
  (skill: Skill) => new Set(skill.files.map(({ path }) => firstFolderOf(skill, path))),
);

function firstFolderOf(skill: Skill, path: string): string {
  return isWithin(skill.folder, path)
    ? (/^([^/]+)\//.exec(below(skill.folder, path))?.[1] ?? '')
    : '';
}

function hasFolder(skill: Skill, path: string): boolean {
  const folder = firstFolderOf(skill, path);
  return folder !== '' && foldersOf(skill).has(folder);
}

function wasBundled(skill: Skill, path: string, { base }: Neighbourhood): boolean {
  const files = base?.get(skill.path)?.files ?? [];
  return files.some(({ relativePath }) => `/${path}`.endsWith(`/${relativePath}`));
}
