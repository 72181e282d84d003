import { existsSync, readFileSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { isManifest } from '../analysis/manifests/formats.js';
import { groupBy } from '../util/collections.js';
import { loadConfiguration, type Configuration } from '../config/configuration.js';
import { DEFAULT_CONFIG_PATHS } from '../config/settings.js';
import { foldersAbove, isSkillFile } from '../util/paths.js';
import { folderSource, relativePath } from '../source/folder.js';
import { listAllFiles } from '../source/git.js';
import type { Source } from '../source/source.js';
import { decodeText } from '../util/decode.js';
import {
  findAbove,
  namedBy,
  resolveArgument,
  rootAbove,
  withoutExcludesFor,
  type PathArgument,
} from './targets.js';
import { UsageError } from '../util/errors.js';

/** The named paths that lie in one repository, or in none. */
export interface Workspace {
  /** The git repository's root, or a folder above the paths. Absolute. */
  root: string;
  isRepository: boolean;
  source: Source;
  configuration: Configuration;
  /** Whether a skill is one of those named. */
  select: (path: string) => boolean;
  /** Whether a manifest is named, which is something to review even with no skill. */
  namesManifest: boolean;
  /** A path from the root, as the user would write it. */
  displayPath: (path: string) => string;
}

export interface SettingFlags {
  config?: string;
  /** Skip an excluded skill even when it is named. */
  forceExclude?: boolean;
  /** By the config file's keys. */
  overrides: Record<string, unknown>;
}

export async function openWorkspaces(
  paths: readonly string[],
  cwd: string,
  flags: SettingFlags,
): Promise<Workspace[]> {
  const targets = (paths.length > 0 ? paths : ['.']).map((path) => resolveArgument(path, cwd));
  const groups = groupBy(targets, ({ folder }) => findAbove(folder, '.git'));
  return Promise.all(
    [...groups].map(async ([repository, group]) => {
      const root = repository ?? rootAbove(group, cwd);
      const isRepository = repository !== undefined;
      const named = group.map((each) => ({ ...each, folder: relativePath(root, each.folder) }));
      const configured = await configure(root, cwd, flags);
      const folders = outermostFolders(named);
      const filesInGit = isRepository ? listAllFiles(root) : [];
      // The rest of a repository is read too, since duplicates and overlaps are found against it.
      const neighbours = folders.includes('') ? [] : filesInGit.filter(isNeighbour);
      const source = folderSource(root, folders, neighbours, filesInGit);
      const configuration = flags.forceExclude
        ? configured
        : withoutExcludesFor(named, source, configured);
      return {
        root,
        isRepository,
        source,
        configuration,
        select: namedBy(named),
        namesManifest: named.some(({ isManifest }) => isManifest),
        displayPath: (path: string) => relativePath(cwd, join(root, path)),
      };
    }),
  );
}

export function noSkillIn(paths: readonly string[]): UsageError {
  const where = paths.join(', ') || 'this folder';
  return new UsageError(`there is no SKILL.md in ${where}; give a skill or a folder of skills`);
}

/** The settings that apply in the working directory, for a command that is given no path. */
export function configureAt(cwd: string, flags: SettingFlags): Promise<Configuration> {
  return configure(findAbove(cwd, '.git') ?? cwd, cwd, flags);
}

/** Settings for a root. A path given in a flag starts at `cwd`, and any other at the root. */
function configure(root: string, cwd: string, flags: SettingFlags): Promise<Configuration> {
  const { config, overrides } = flags;
  const read = (path: string) => {
    const isConfig = path === config || DEFAULT_CONFIG_PATHS.includes(path);
    const flag = isConfig ? config : overrides.rubric;
    const file = resolve(flag === undefined ? root : cwd, path);
    const isThere = existsSync(file) && statSync(file).isFile();
    return Promise.resolve(isThere ? decodeText(readFileSync(file)) : undefined);
  };
  return loadConfiguration({ overrides, path: config, read });
}

/** A manifest is compared with the others, as a skill is. */
function isNeighbour(path: string): boolean {
  return isSkillFile(path) || (path.endsWith('.json') && isManifest(path));
}

function outermostFolders(targets: readonly PathArgument[]): string[] {
  const folders = new Set(targets.map(({ folder }) => folder));
  return [...folders].filter(
    (each) => ![...foldersAbove(each)].some((above) => folders.has(above)),
  );
}
