import * as z from 'zod';
import { isMarketplace, isPlugin } from '../analysis/manifests/folders.js';
import { loadRules } from '../rules.js';
import type { Source } from '../source/source.js';
import { groupBy, once, oncePer } from '../util/collections.js';
import {
  below,
  folderOf,
  foldersAbove,
  inFolder,
  isSkillsFolder,
  isWithin,
  nameOf,
  SKILL_FILE,
} from '../util/paths.js';
import { matcherOf } from './globs.js';
import type { Settings } from './settings.js';

export const excludesSchema = z.strictObject({
  version: z.literal(1),
  folders: z.array(z.string()),
  ordinaryNames: z.array(z.string()),
  testFolders: z.array(z.string()),
  overlayFolders: z.array(z.string()),
  programMarks: z.array(z.string()),
});

const excludes = once(() => loadRules('excludes', excludesSchema).data);

/**
 * Gives the reason why a skill is out of scope, or undefined when it is to be scored. With a source,
 * it also knows the plugins, the outer skills and the links around the skill.
 */
export function scopeOf(settings: Settings): (path: string, source?: Source) => string | undefined {
  const included = matcherOf(settings.include);
  const excluded = matcherOf(settings.exclude);
  // `include: skills` leaves the fixtures below it skipped; `include: skills/a/fixtures` is meant.
  const insisted = matcherOf(
    settings.include.filter((glob) => !glob.startsWith('!') && glob.split('/').some(isListed)),
  );
  const reasonAt = (path: string, source?: Source) => {
    if (excluded(path)) return 'matches `exclude`';
    if (settings.include.length > 0 && !included(path)) return 'does not match `include`';
    const isSkipped = settings['default-excludes'] && !insisted(path) && isInSamples(path, source);
    return isSkipped ? 'looks like a fixture, a template or an archive' : undefined;
  };
  return (path, source) => {
    const reason = reasonAt(path, source);
    if (!reason || !source || excluded(path)) return reason;
    return linkedPaths(path, source).some((each) => !reasonAt(each, source)) ? undefined : reason;
  };
}

function isListed(name: string): boolean {
  return (
    [excludes().folders, excludes().ordinaryNames, excludes().testFolders].some((names) =>
      names.includes(name.toLowerCase()),
    ) || holdsOverlays(name)
  );
}

function holdsOverlays(name: string): boolean {
  return excludes().overlayFolders.includes(name.toLowerCase().replace(/^skills?[-_]/, ''));
}

type Files = Pick<Source, 'exists'>;

function isInSamples(path: string, files: Files = { exists: () => undefined }): boolean {
  return [...foldersAbove(path)].some(
    (folder) => isListed(nameOf(folder)) && holdsAsSample(folder, folderOf(path), files),
  );
}

/** Whether a folder with a listed name makes a sample of the skill that is in it, or that it is. */
function holdsAsSample(folder: string, skill: string, files: Files): boolean {
  const has = (place: string, name: string) => files.exists(inFolder(place, name)) === true;
  const [parent, isSkillItself] = [folderOf(folder), folder === skill];
  if (holdsOverlays(nameOf(folder)))
    return !isSkillItself && has(parent, `skills/${nameOf(skill)}/${SKILL_FILE}`);
  // Only a skill below the nearest skills folder can own this one as its sample.
  const above = [...foldersAbove(folder)];
  const nearest = above.find((each) => isSkillsFolder(each) || has(each, SKILL_FILE));
  const isInOtherSkill = nearest !== undefined && !isSkillsFolder(nearest);
  if (isTests(folder)) {
    // At the root, `tests` may be a category, which holds its skills directly.
    const mayBeCategory = parent === '' && folderOf(skill) === folder;
    const isOfProgram = !mayBeCategory && excludes().programMarks.some((name) => has(parent, name));
    const isProgramsTests = isOfProgram && nearest === undefined && !isPlugin(folder, files);
    return !isSkillItself && (isInOtherSkill || isProgramsTests);
  }
  if (isInOtherSkill) return true;
  if (nearest !== undefined && isLoadedByAgents(nearest, files)) return false;
  const isOrdinary = excludes().ordinaryNames.includes(nameOf(folder).toLowerCase());
  return !isOrdinary || above.some(isTests) || !namesSkillOrPlugin(folder, skill, files);
}

function isTests(folder: string): boolean {
  return excludes().testFolders.includes(nameOf(folder).toLowerCase());
}

function isLoadedByAgents(skillsFolder: string, files: Files): boolean {
  const parent = folderOf(skillsFolder);
  return nameOf(parent).startsWith('.') || isPlugin(parent, files);
}

/** A skill or a plugin may well be called `templates`. */
function namesSkillOrPlugin(folder: string, skill: string, files: Files): boolean {
  const parent = folderOf(folder);
  if (isSkillsFolder(parent) && folder === skill) return true;
  if (/plugins$/i.test(parent) || isPlugin(folder, files)) return true;
  return isMarketplace(parent, files) && isWithin(`${folder}/skills`, skill);
}

const linksByTarget = oncePer(({ folderLinks = new Map<string, string>() }: Source) =>
  groupBy(folderLinks, ([, target]) => target),
);

/** The other paths at which agents find a skill, through a link in or to a skills folder. */
function linkedPaths(path: string, source: Source): string[] {
  return [...foldersAbove(path)]
    .flatMap((folder) => linksByTarget(source).get(folder) ?? [])
    .filter(([link]) => isSkillsFolder(link) || isSkillsFolder(folderOf(link)))
    .map(([link, target]) => inFolder(link, below(target, path)));
}
