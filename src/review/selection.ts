import { followedIn, placesOf } from '../analysis/references/followed.js';
import { referencesOf } from '../analysis/references/references.js';
import { folderOf, foldersAbove, isSkillFile, nameOf } from '../util/paths.js';
import type { SkillDocument } from '../skill/document.js';
import { buildSkill } from '../skill/skill.js';
import { fileKindOf } from '../skill/file-kinds.js';
import type { Discovery, Skipped } from '../skill/discover.js';
import type { Repository } from '../skill/repository.js';
import {
  pathsLeftBy,
  pathsOf,
  type Change,
  type Source,
  type SourceFile,
} from '../source/source.js';
import { outsideFilesOf } from './outside-files.js';
import { pairUp } from '../util/pairs.js';

/** Past this many, searching a skill for each name costs more than parsing it. */
const MOST_NAMES_SEARCHED = 200;

/** The changes, and those that reach skills through links: no diff lists them, but agents see them. */
export async function withLinkedChanges(
  changes: readonly Change[],
  head: Source,
  discovery: Discovery,
  openBase: () => Promise<Source>,
): Promise<readonly Change[]> {
  // A link whose target is gone is unreadable.
  const links = head.files.filter(({ target, unreadable }) => target ?? unreadable);
  if (!links.some(({ path }) => discovery.ownerOf(path))) return changes;

  const base = await openBase();
  const listed = new Set(changes.flatMap(pathsOf));
  const before = new Map(base.files.map((file) => [file.path, file]));
  const isRedirected = ({ path, target }: SourceFile) =>
    before.has(path) && before.get(path)?.target !== target;
  const hasNewContent = ({ target }: SourceFile) => target !== undefined && listed.has(target);
  const paths = [...links.filter(isRedirected), ...links.concat(base.files).filter(hasNewContent)]
    .map(({ path }) => path)
    .filter((path) => !listed.has(path) && discovery.ownerOf(path));
  return changes.concat([...new Set(paths)].map((path) => ({ path, status: 'modified' })));
}

/** The skills that changes touch directly: by their SKILL.md, by a file that they bundle, or by a submodule that holds them. */
export function touchedSkills(head: Discovery, changes: readonly Change[]): Set<string> {
  const paths = new Set(changes.flatMap(pathsOf));
  const inSubmodules = [...head.skills.keys()].filter((path) =>
    [...foldersAbove(path)].some((folder) => paths.has(folder)),
  );
  return new Set([...[...paths].flatMap((path) => head.ownerOf(path) ?? []), ...inSubmodules]);
}

/** The skipped skills that changes touch, in any of their files. */
export function touchedSkipped(
  source: Source,
  { skipped }: Discovery,
  changes: readonly Change[],
): Skipped[] {
  const paths = new Set(changes.flatMap(pathsOf));
  const folders = new Set([...paths].flatMap((path) => [...foldersAbove(path)].slice(0, -1)));
  const targets = new Map(
    source.files.flatMap(({ path, target }) => (target ? [[path, target]] : [])),
  );
  return skipped.filter(({ path }) => {
    const folder = isSkillFile(path) ? folderOf(path) : path;
    return (
      folders.has(folder) ||
      [path, folder, targets.get(path) ?? path].some((each) => paths.has(each))
    );
  });
}

/** Whether a change is to a file that some skill could tell the agent to follow or run. */
export function mayBeFollowed({ path }: Change): boolean {
  return ['markdown', 'script', 'unnamed'].includes(fileKindOf(path));
}

/** Whether a skill links to a heading in a changed file. */
export function mayLoseAnchors({ catalogue }: Repository, changes: readonly Change[]): boolean {
  const links = changes.slice(0, MOST_NAMES_SEARCHED).map(({ path }) => `${nameOf(path)}#`);
  return catalogue.skills.some(({ body }) => links.some((link) => body.includes(link)));
}

/** Whether a change could bring a skipped skill into scope: a link to a folder, or a plugin's manifest. */
export function mayWidenScope({ path }: Change, head: Source): boolean {
  return (
    head.folderLinks?.has(path) === true || /-plugin\/(?:plugin|marketplace)\.json$/.test(path)
  );
}

/** Which of these skills send the agent to a changed file beyond their folder. */
export async function skillsFollowing(
  head: Repository,
  skills: readonly string[],
  changes: readonly Change[],
): Promise<string[]> {
  const paths = new Set(changes.flatMap(pathsOf));
  return [...(await outsideFilesOf(head, skills))]
    .filter(([, files]) =>
      files.some(({ path, target = path }) => paths.has(path) || paths.has(target)),
    )
    .map(([skill]) => skill);
}

/** The paths that were there before the changes and are not now, emptied folders included. */
export function vanishedPaths(changes: readonly Change[], head: Source): Set<string> {
  const left = new Set(pathsLeftBy(changes).flatMap((path) => [path, ...foldersAbove(path)]));
  return new Set([...left].filter((path) => path && head.exists(path) === false));
}

/** The skills that refer to any of these paths. */
export function skillsLinkingTo(head: Repository, paths: ReadonlySet<string>): string[] {
  const names = [...new Set([...paths].map(nameOf).flatMap((name) => [name, encodeURI(name)]))];
  const mayLink = ({ body }: SkillDocument) =>
    names.length > MOST_NAMES_SEARCHED || names.some((name) => body.includes(name));
  // Resolved as if the paths were still there, since a nearer file of the same name comes first.
  const exists = (path: string) => paths.has(path) || head.source.exists(path);
  const links = (document: SkillDocument) =>
    followedIn(document.text).some(({ target }) =>
      paths.has(placesOf(target, document.path).find(exists) ?? ''),
    ) ||
    referencesOf(buildSkill(document, { files: [], exists })).some(({ path }) => paths.has(path));
  return head.catalogue.skills
    .filter((each) => mayLink(each) && links(each))
    .map(({ path }) => path);
}

/** Where each skill of the head stood at the base, following renames. */
export function previousPaths(
  head: Repository,
  base: Repository,
  changes: readonly Change[],
): Map<string, string> {
  const [now, was] = [head.discovery.skills, base.discovery.skills];
  const renames = new Map(changes.map(({ path, previousPath }) => [path, previousPath]));
  const nameIn = ({ catalogue }: Repository) => {
    const names = new Map(catalogue.skills.map(({ path, name }) => [path, name]));
    return (path: string) => names.get(path);
  };
  // A move that also rewrites the file reaches us as a removal and an addition.
  return pairUp(
    [...now.keys()],
    [...was.keys()],
    [
      { key: (path) => path },
      { key: (path) => renames.get(path), earlierKey: (path) => path },
      { key: folderOf },
      { key: nameIn(head), earlierKey: nameIn(base) },
    ],
  );
}
