import { referencesOf } from '../detectors/facts/references.js';
import { folderOf, foldersAbove, nameOf } from '../paths.js';
import type { SkillDocument } from '../skill/document.js';
import { buildSkill } from '../skill/skill.js';
import type { Discovery } from '../source/discover.js';
import type { Repository } from '../source/repository.js';
import type { Change } from '../source/source.js';

/** The skills that changes touch directly: by their SKILL.md, or by a file that they bundle. */
export function touchedSkills(head: Discovery, changes: readonly Change[]): Set<string> {
  const paths = changes.flatMap(({ path, previousPath }) =>
    previousPath ? [path, previousPath] : [path],
  );
  return new Set(paths.flatMap((path) => head.ownerOf(path) ?? []));
}

/** The paths that were there before the changes and are not now, emptied folders included. */
export function vanishedPaths(
  changes: readonly Change[],
  exists: (path: string) => boolean | undefined,
): Set<string> {
  const left = changes.flatMap(({ status, path, previousPath }) =>
    status === 'removed' ? [path] : status === 'renamed' ? (previousPath ?? []) : [],
  );
  const candidates = new Set(left.flatMap((path) => [path, ...foldersAbove(path)]));
  return new Set([...candidates].filter((path) => path && exists(path) === false));
}

/** The skills that refer to any of these paths. */
export function skillsLinkingTo(head: Repository, paths: ReadonlySet<string>): string[] {
  const names = [...new Set([...paths].map(nameOf))].flatMap((name) => [name, encodeURI(name)]);
  const links = (document: SkillDocument) =>
    names.some((name) => document.body.includes(name)) &&
    referencesOf(buildSkill(document, { files: [], exists: (path) => paths.has(path) })).some(
      ({ exists }) => exists,
    );
  return head.catalogue.skills.filter(links).map(({ path }) => path);
}

/** Where each skill of the head stood at the base, following renames. */
export function previousPaths(
  head: Repository,
  base: Repository,
  changes: readonly Change[],
): Map<string, string> {
  const gone = base.catalogue.skills.filter(({ path }) => !head.discovery.skills.has(path));
  const renames = new Map(changes.map(({ path, previousPath }) => [path, previousPath]));
  const names = new Map(head.catalogue.skills.map(({ path, name }) => [path, name]));
  const previous = new Map<string, string>();
  const claimed = new Set<string>();
  for (const path of head.discovery.skills.keys()) {
    // A move that also rewrites the file reaches us as a removal and an addition.
    const namesake = gone.find(
      (old) => old.folder === folderOf(path) || (old.name && old.name === names.get(path)),
    );
    const found = [path, renames.get(path), namesake?.path].find(
      (each) => each !== undefined && base.discovery.skills.has(each) && !claimed.has(each),
    );
    if (found === undefined) continue;
    previous.set(path, found);
    claimed.add(found);
  }
  return previous;
}
