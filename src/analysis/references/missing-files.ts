import type { Catalogue } from '../../skill/catalogue.js';
import { oncePerFile, type MarkdownFile } from '../../skill/markdown/file.js';
import type { RepositoryFiles } from '../../skill/repository.js';
import type { Skill } from '../../skill/skill.js';
import { groupBy, oncePer } from '../../util/collections.js';
import { below, folderOf, isMarkdown, isSkillFile, isWithin, nameOf } from '../../util/paths.js';
import { isPastBrokenFence } from '../checked-files.js';
import { isInSomeSkill, isPublished, teachesByCode, worksInAnotherCodeBase } from './home.js';
import { namedFilesIn } from './named-files.js';
import { filesNamed, inOtherCase, nearMissOf, pathsEndingIn, type NearMiss } from './near-miss.js';
import { isOptional, isSaidToBe } from './optional-files.js';
import {
  isAboutSkills,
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
  isShownToBeUsed,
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
const searches = oncePer((around: Neighbourhood) =>
  oncePer(() => oncePerFile((skill, file) => search(skill, file, around))),
);

/** The files that the SKILL.md or a bundled Markdown file sends the agent to, and that are not there. */
export function missingFilesIn(skill: Skill, file: MarkdownFile, around: Neighbourhood) {
  return searches(around)(skill.lines)(skill, file);
}

function search(skill: Skill, file: MarkdownFile, around: Neighbourhood): MissingFile[] {
  const isAbsent = (each: Reference) =>
    each.exists === false && !isPastBrokenFence(file, each.line);
  const named = namedFilesIn(skill, file).filter((each) => isAbsent(each) && mayBeOwn(skill, each));
  const absent = [...referencesIn(skill, file).filter(isAbsent), ...named].slice(0, MOST_EXAMINED);
  return [...groupBy(absent, ({ path }) => path).values()]
    .flatMap((references) => examine(skill, references, around))
    .sort((left, right) => left.reference.line - right.reference.line);
}

/** Whether anything suggests that a name outside the usual folders is meant for a file of the skill. */
function mayBeOwn(skill: Skill, reference: Reference): boolean {
  const { form, target, path, block } = reference;
  if (/^[~/]/.test(target) || (block && !isRun(reference))) return false;
  if (inOtherCase(skill, reference)) return !isCommonName(path);
  if (target.startsWith('../'))
    return isMarkdown(target) && (isSkillFile(path) || isInSomeSkill(skill, path));
  const folder = firstFolderOf(skill, path);
  const isOwnFolder = hasFolder(skill, path) && !isProjectFolder(folder);
  const isUnknown = !isProjectFileName(target) && filesNamed(skill, path).length === 0;
  if (form === 'listed') return isUnknown && (isOwnFolder || isUsualFolder(folder));
  const isOwnScript = folder === nameOf(skill.folder) && isRun(reference);
  return target.includes('/') && (isOwnFolder || isOwnScript) && !locateAbove(skill, target).exists;
}

/** All references to one path are judged together: one that creates the file excuses the others. */
function examine(skill: Skill, references: Reference[], around: Neighbourhood): MissingFile[] {
  if (references.some((each) => isOptional(each) || hasSample(skill, each))) return [];
  if (references.every((each) => isInScaffold(skill, each))) return [];
  const isExcused = references.some((each) => isBare(each) && isSomeoneElses(skill, each, around));
  const real = references.filter(
    (each) =>
      !isOnlyShown(skill, each) && !isSaidToBe('forbidden', each) && !(isExcused && isBare(each)),
  );
  const near = real[0] && nearMissFor(skill, real[0], around);
  // A shared folder that is no skill gets beside this one only by the author's own deployment.
  if (near?.mayWorkInstalled && !isInSomeSkill(skill, near.meant)) return [];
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

const namesCreatedIn = oncePerFile((skill: Skill, file: MarkdownFile) => {
  const created = namedFilesIn(skill, file).filter((each) => isSaidToBe('created', each));
  return new Set(created.map(({ target }) => target));
});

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

/** With `templates/scripts/a.py` bundled, `scripts/a.py` is the copy in the project that it sets up. */
function isInScaffold(skill: Skill, reference: Reference): boolean {
  const { form, path, target } = reference;
  if (form !== 'path' || !target.includes('/')) return false;
  return filesNamed(skill, path).some(
    (each) =>
      each.endsWith(`/${target}`) && isSample(below(skill.folder, each).slice(0, -target.length)),
  );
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
  const { form, path, target, file } = reference;
  if (addressesIn(file).some((url) => url.endsWith(`/${target}`))) return true;
  if (belongsElsewhere(skill, reference, around.catalogue)) return true;
  if (startsFromNamedFolder(skill, reference)) return true;
  if (target.startsWith('../') || wasBundled(skill, path, around)) return false;
  const longer = longerPathsOf(skill, reference, around);
  // A skill that names the owner of such a file goes on to write its paths from that folder.
  const isOwnerNamed = (each: string) =>
    skill.text.includes(nameOf(each.slice(0, -target.replace(/^\.\//, '').length - 1)));
  if (target.includes('/') && !isRun(reference) && longer.some(isOwnerNamed)) return true;
  if (hasFolder(skill, path)) return false;
  // It is short for a path in no skill, as in a package of the skill's own repository.
  const mayBeShort = form === 'path' || !isPublished(skill);
  if (mayBeShort && longer.some((each) => !isInSomeSkill(skill, each))) return true;
  return !/^(?:\.\/)?references?\//.test(target) && worksInAnotherCodeBase(skill);
}

function longerPathsOf({ folder }: Skill, reference: Reference, { repository }: Neighbourhood) {
  const paths = repository ? pathsEndingIn(repository, reference) : [];
  return paths.filter((each) => !isWithin(folder, each));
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
  const said = standingOf(skill, reference, isNearby);
  const wasOwn = wasBundled(skill, path, around);
  const isShown = near !== undefined || wasOwn || isShownToBeUsed(skill, reference);
  const standing = said && !isShown ? 'mentioned' : said;
  const isMain = file.path === skill.path;
  if (!standing || (standing === 'mentioned' && (!isMain || form === 'name'))) return undefined;
  const isInOtherFolder = longerPathsOf(skill, reference, around).length > 0;
  // A page may quote another skill's command, whose variable is that skill's folder.
  if (!isMain && form === 'rooted' && isInOtherFolder && !isNearby) return undefined;
  if (!isMain) return weighInPage(skill, reference, near);
  if (standing === 'mentioned' || !isBare(reference)) return standing;
  const isCertain = form === 'path' && standing === 'needed';
  if (isNearby || wasOwn) return isCertain ? 'needed' : 'likely';
  const mayBeSample = isRun(reference)
    ? !hasFolder(skill, path) && teachesByCode(skill)
    : isAboutSkills(nameOf(skill.folder));
  if (!near && mayBeSample) return 'mentioned';
  const isElsewhere = near !== undefined || isInOtherFolder;
  return isCertain && hasFolder(skill, path) && !isElsewhere ? 'needed' : 'likely';
}

/** Bundled pages are full of samples and of the user's files, so more must show that one is missing. */
function weighInPage(skill: Skill, reference: Reference, near?: NearMiss): Standing | undefined {
  const { form, path, target } = reference;
  if (!near && (isInSample(skill, reference) || showsAnotherSite(skill, reference)))
    return undefined;
  // A pasted page lacks its pictures, and its links without an extension are to the site it came from.
  const isPasted = isDispensable(path) || !/\.\w+$|\/$/.test(target);
  if (form === 'link') return near || !isPasted ? 'linked' : undefined;
  if (form === 'rooted') {
    // The variable may stand for the folder of another skill, or for any that the page sets it to.
    const isOwn = near ? isWithin(skill.folder, near.meant) : hasFolder(skill, path);
    const isUsed = isRun(reference) || isMarkdown(path);
    return isOwn && isUsed && !locateAbove(skill, target).exists ? 'linked' : undefined;
  }
  if (!isMarkdown(path)) return near && isRun(reference) ? 'likely' : undefined;
  const isOwn = form !== 'listed' && hasFolder(skill, path) && !isAboutSkills(nameOf(skill.folder));
  return (near ?? isOwn) && isPointedTo(reference) ? 'likely' : undefined;
}

/** In a page with no link that works, a path into a folder that is not there belongs to a sample. */
function showsAnotherSite(skill: Skill, reference: Reference): boolean {
  const { file, path, target } = reference;
  if (target.startsWith('../') || !isMarkdown(path) || skill.exists(folderOf(path))) return false;
  const works = ({ form, exists }: Reference) => form === 'link' && exists;
  return isBare(reference) || !referencesIn(skill, file).some(works);
}

function isInSample(skill: Skill, { file }: Reference): boolean {
  return file.path !== skill.path && isSample(below(skill.folder, file.path));
}

function firstFolderOf(skill: Skill, path: string): string {
  const [first = '', rest] = below(skill.folder, path).split('/', 2);
  return rest !== undefined && isWithin(skill.folder, path) ? first : '';
}

const foldersOf = oncePer((skill: Skill) =>
  groupBy(skill.files, (each) => firstFolderOf(skill, each.path)),
);

function hasFolder(skill: Skill, path: string): boolean {
  const folder = firstFolderOf(skill, path);
  return folder !== '' && foldersOf(skill).has(folder);
}

function wasBundled(skill: Skill, path: string, { base }: Neighbourhood): boolean {
  const files = base?.get(skill.path)?.files ?? [];
  return files.some(({ relativePath }) => `/${path}`.endsWith(`/${relativePath}`));
}
