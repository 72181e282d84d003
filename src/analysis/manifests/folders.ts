import type { Skill } from '../../skill/skill.js';
import { inFolder } from '../../util/paths.js';
import { pathRules } from '../references/path-kinds.js';

type Files = Pick<Skill, 'exists'>;

/** The folders, such as `.claude-plugin`, whose manifests make a folder a plugin or a marketplace. */
export function manifestFoldersIn(folder: string, files: Files, name: string): string[] {
  return pathRules().manifestFolders.filter((each) =>
    files.exists(inFolder(folder, `${each}/${name}.json`)),
  );
}

export function isPlugin(folder: string, files: Files): boolean {
  return manifestFoldersIn(folder, files, 'plugin').length > 0;
}

export function isMarketplace(folder: string, files: Files): boolean {
  return manifestFoldersIn(folder, files, 'marketplace').length > 0;
}
