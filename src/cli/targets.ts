import { existsSync, readdirSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve, sep } from 'node:path';
import { manifestKindOf } from '../analysis/manifests/formats.js';
import type { Configuration } from '../config/configuration.js';
import type { Source } from '../source/source.js';
import { folderOf, foldersAbove, inFolder, isSkillFile, SKILL_FILE } from '../util/paths.js';
import { attempt, UsageError } from '../util/errors.js';
import { contains } from '../source/folder.js';

/** What a path on the command line asks for. */
export interface PathArgument {
  folder: string;
  /** A named file means the one skill that it belongs to, and none below it. */
  isOneSkill: boolean;
  isManifest?: boolean;
}

export function resolveArgument(path: string, cwd: string): PathArgument {
  if (!existsSync(resolve(cwd, path))) {
    throw new UsageError(
      `"${path}" does not exist; give a SKILL.md, a folder of skills, or - for standard input`,
    );
  }
  const absolute = spelledAsOnDisk(resolve(cwd, path));
  if (statSync(absolute).isDirectory()) {
    if (!attempt(() => readdirSync(absolute)))
      throw new UsageError(`"${path}" cannot be read; check its permissions`);
    return { folder: absolute, isOneSkill: false };
  }
  const folder = skillFolderOf(absolute);
  if (folder !== undefined) return { folder, isOneSkill: true };
  if (manifestKindOf(absolute.split(sep).join('/')))
    return { folder: dirname(absolute), isOneSkill: false, isManifest: true };
  throw new UsageError(
    `"${path}" is not a SKILL.md or a file of a skill; to score it as one, pipe it to "score -"`,
  );
}

/** On macOS and Windows a path can be typed in any case, and would make a second skill of the same folder. */
export function spelledAsOnDisk(path: string): string {
  if (dirname(path) === path) return path;
  const [folder, typed] = [spelledAsOnDisk(dirname(path)), basename(path)];
  const names = namesIn(folder);
  if (names.includes(typed)) return join(folder, typed);
  const folded = (name: string) => name.normalize().toLowerCase();
  return join(folder, names.find((name) => folded(name) === folded(typed)) ?? typed);
}

/** The nearest folder, from `folder` up, that has an entry of this name. */
export function findAbove(folder: string, name: string): string | undefined {
  if (existsSync(join(folder, name))) return folder;
  return dirname(folder) === folder ? undefined : findAbove(dirname(folder), name);
}

/** Outside git, the working directory is the root; for paths beyond it, the folder above them. */
export function rootAbove(targets: readonly PathArgument[], cwd: string): string {
  const holdsAll = (root: string) => targets.every(({ folder }) => contains(root, folder));
  if (holdsAll(cwd)) return cwd;
  let root = targets[0]?.folder ?? cwd;
  while (!holdsAll(root) && dirname(root) !== root) root = dirname(root);
  // A skill at the root has no folder name to match, so a named skill is never made the root.
  return skillFilesIn(root).length > 0 ? dirname(root) : root;
}

/** As in discovery: the nearest SKILL.md, or else the outermost one in the wrong case. */
function skillFolderOf(file: string): string | undefined {
  let wrongCase: string | undefined;
  for (let folder = dirname(file); ; folder = dirname(folder)) {
    const names = skillFilesIn(folder);
    if (names.includes(SKILL_FILE)) return folder;
    if (names.length > 0) wrongCase = folder;
    if (dirname(folder) === folder || existsSync(join(folder, '.git'))) return wrongCase;
  }
}

function skillFilesIn(folder: string): string[] {
  return namesIn(folder).filter(isSkillFile);
}

function namesIn(folder: string): string[] {
  return attempt(() => readdirSync(folder)) ?? [];
}

/** A test for whether a skill is among those named. The targets' folders are from the root. */
export function namedBy(targets: readonly PathArgument[]): (path: string) => boolean {
  const skills = new Set(targets.filter((each) => each.isOneSkill).map(({ folder }) => folder));
  const folders = new Set(targets.filter((each) => !each.isOneSkill).map(({ folder }) => folder));
  return (path) =>
    skills.has(folderOf(path)) || [...foldersAbove(path)].some((folder) => folders.has(folder));
}

/**
 * The configuration, changed so that a skill named on the command line is scored even if excluded.
 * So are the skills of a named folder, when the folder and all its skills are excluded.
 */
export function withoutExcludesFor(
  targets: readonly PathArgument[],
  source: Source,
  configuration: Configuration,
): Configuration {
  const isSkipped = (path: string) => configuration.skipReason(path, source) !== undefined;
  const outOfScope = targets.filter(
    ({ folder, isOneSkill }) => isOneSkill || (folder && isSkipped(inFolder(folder, SKILL_FILE))),
  );
  if (outOfScope.length === 0) return configuration;
  const inScope = source.files.filter(({ path }) => isSkillFile(path) && !isSkipped(path));
  const foldersWithSkills = new Set(inScope.flatMap(({ path }) => [...foldersAbove(path)]));
  const isAskedFor = namedBy(
    outOfScope.filter(({ folder, isOneSkill }) => isOneSkill || !foldersWithSkills.has(folder)),
  );
  return {
    ...configuration,
    skipReason: (path, within) =>
      isAskedFor(path) ? undefined : configuration.skipReason(path, within),
  };
}
