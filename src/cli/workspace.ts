import { existsSync, readFileSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { groupBy } from '../collections.js';
import { loadConfiguration, type Configuration } from '../config/configuration.js';
import { UsageError } from '../errors.js';
import { folderOf, inFolder, isWithin } from '../paths.js';
import { discoverSkills, isSkillFile, SKILL_FILE } from '../source/discover.js';
import { contains, folderSource, relativePath } from '../source/folder.js';
import { listSkillFiles } from '../source/git.js';
import { decodeSettingsFile, type Source } from '../source/source.js';

/** The named paths that lie in one repository, or in none. */
export interface Workspace {
  /** The git repository's root, or a folder above the paths. Absolute. */
  root: string;
  isRepository: boolean;
  source: Source;
  configuration: Configuration;
  /** Whether a skill is one of those named. */
  select: (path: string) => boolean;
}

export interface SettingFlags {
  config?: string;
  /** By the config file's keys. */
  overrides: Record<string, unknown>;
}

export async function openWorkspaces(
  paths: readonly string[],
  cwd: string,
  flags: SettingFlags,
): Promise<Workspace[]> {
  const targets = (paths.length > 0 ? paths : ['.']).map((path) => targetOf(path, cwd));
  const groups = groupBy(targets, ({ folder }) => findAbove(folder, '.git'));
  return Promise.all(
    [...groups].map(async ([repository, group]) => {
      const root = repository ?? rootAbove(group, cwd);
      const folders = [...new Set(group.map(({ folder }) => relativePath(root, folder)))];
      const outermost = folders.filter(
        (one) => !folders.some((other) => other !== one && isWithin(other, one)),
      );
      // The rest of a repository is read too, since duplicates and overlaps are found against it.
      const neighbours = repository && !outermost.includes('') ? listSkillFiles(root) : [];
      const source = folderSource(root, outermost, neighbours);
      const named = group.map(({ folder, file }) => ({ folder: relativePath(root, folder), file }));
      const configuration = await configure(root, cwd, flags);
      return {
        root,
        isRepository: repository !== undefined,
        source,
        ...selectionOf(named, source, configuration),
      };
    }),
  );
}

/** Settings for a root. The config file names paths from the root, and flags from `cwd`. */
export function configure(root: string, cwd: string, flags: SettingFlags): Promise<Configuration> {
  const read = (path: string) => {
    const fromFlag =
      path === flags.config ||
      (flags.overrides.rubric !== undefined && !path.startsWith('.github/'));
    const found = [resolve(fromFlag ? cwd : root, path), resolve(root, path)].find(isFile);
    return Promise.resolve(
      found === undefined ? undefined : decodeSettingsFile(readFileSync(found)),
    );
  };
  return loadConfiguration({ overrides: flags.overrides, path: flags.config, read });
}

/** The nearest folder, from `folder` up, that has an entry of this name. */
export function findAbove(folder: string, name: string): string | undefined {
  if (existsSync(join(folder, name))) return folder;
  return dirname(folder) === folder ? undefined : findAbove(dirname(folder), name);
}

interface Target {
  folder: string;
  /** Whether a file was named, which means its one skill and none below it. */
  file: boolean;
}

function targetOf(path: string, cwd: string): Target {
  const absolute = resolve(cwd, path);
  if (!existsSync(absolute)) {
    throw new UsageError(
      `"${path}" does not exist; give a SKILL.md, a folder of skills, or - for standard input`,
    );
  }
  if (!isFile(absolute)) return { folder: absolute, file: false };
  if (isSkillFile(relativePath(cwd, absolute))) return { folder: dirname(absolute), file: true };
  const folder = findAbove(dirname(absolute), SKILL_FILE);
  if (folder !== undefined) return { folder, file: true };
  throw new UsageError(
    `"${path}" is not a SKILL.md or a file of a skill; to score it as one, pipe it to "score -"`,
  );
}

/** Outside git, the working directory is the root; for paths beyond it, the folder above them. */
function rootAbove(targets: readonly Target[], cwd: string): string {
  const holdsAll = (root: string) => targets.every(({ folder }) => contains(root, folder));
  if (holdsAll(cwd)) return cwd;
  let root = targets[0]?.folder ?? cwd;
  const isSkill = (folder: string) =>
    targets.some((each) => each.folder === folder && (each.file || hasSkillFile(folder)));
  while ((!holdsAll(root) || isSkill(root)) && dirname(root) !== root) root = dirname(root);
  return root;
}

/** What is named is scored, even where the configuration would skip it. */
function selectionOf(
  named: readonly Target[],
  source: Source,
  configuration: Configuration,
): Pick<Workspace, 'select' | 'configuration'> {
  const covers = ({ folder, file }: Target, path: string) =>
    file ? folderOf(path) === folder : isWithin(folder, path);
  const insisted = named.filter(
    ({ folder }) => folder && configuration.skipReason(inFolder(folder, SKILL_FILE)),
  );
  const forced = insisted.filter(
    (target) =>
      discoverSkills(source).skills.size > 0 &&
      ![...discoverSkills(source, (path) => configuration.skipReason(path)).skills.keys()].some(
        (path) => covers(target, path),
      ),
  );
  return {
    select: (path) => named.some((target) => covers(target, path)),
    configuration: {
      ...configuration,
      skipReason: (path) =>
        forced.some((target) => covers(target, path)) ? undefined : configuration.skipReason(path),
    },
  };
}

function hasSkillFile(folder: string): boolean {
  return [SKILL_FILE, 'skill.md', 'Skill.md'].some((name) => existsSync(join(folder, name)));
}

function isFile(path: string): boolean {
  return statSync(path, { throwIfNoEntry: false })?.isFile() === true;
}
