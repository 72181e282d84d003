import { fileKindOf } from '../../skill/file-kinds.js';
import type { Skill } from '../../skill/skill.js';
import { oncePer } from '../../util/collections.js';
import { foldersAbove, inFolder, isInAgentFolder } from '../../util/paths.js';
import { isMarketplace, isPlugin, manifestFoldersIn } from '../manifests/folders.js';
import { languageNamed } from '../scripts/languages.js';
import { isCommonFolder, isProjectFolder, pathRules } from './path-kinds.js';

// Where a skill is used, which decides what its paths may start from.

const PATH_IN_CODE_BASE = /(?<![\w/.}-])([\w-]{1,20})\/[\w./-]{0,120}\w\.[a-z]{1,5}\b/g;
const LEAST_PATHS_OF_A_CODE_BASE = 2;
const LEAST_SAMPLES_OF_CODE = 3;
const PLAIN = /^(?:te?xt|markdown|md|json)?$/;

/** The nearest plugin at or above the skill. A marketplace may be its own only plugin. */
export const pluginRootOf = oncePer((skill: Skill): string | undefined =>
  [skill.folder, ...foldersAbove(skill.folder)].find(
    (folder) => isPlugin(folder, skill) || isMarketplace(folder, skill),
  ),
);

/** Whether a path of the repository is in any skill's folder. */
export function isInSomeSkill(skill: Skill, path: string): boolean {
  return [path, ...foldersAbove(path)].some((each) => skill.exists(`${each}/SKILL.md`));
}

/** Whether the skill is installed elsewhere, so that an agent does not start in its repository. */
export const isPublished = oncePer((skill: Skill): boolean => {
  if (!skill.hasFolder || isInAgentFolder(skill.path)) return false;
  const isProject = pathRules().projectFiles.some((path) => skill.exists(path));
  return !isProject || pluginRootOf(skill) !== undefined;
});

/** Whether Claude Code is evidently among the agents that load it. */
export function isForClaudeCode(skill: Skill): boolean {
  const root = pluginRootOf(skill);
  if (root !== undefined && skill.exists(inFolder(root, '.claude-plugin'))) return true;
  return /(?:^|\/)\.claude\/skills\//.test(skill.path);
}

/** Whether its plugin is for Claude Code and no other agent, so that Claude's variables are set. */
export function isOnlyForClaudeCode(skill: Skill): boolean {
  const agents = manifestFoldersIn(pluginRootOf(skill) ?? '', skill, 'plugin');
  return isForClaudeCode(skill) && agents.every((each) => each === '.claude-plugin');
}

/** Whether the SKILL.md teaches by samples of code, so that its commands may be samples too. */
export const teachesByCode = oncePer(({ outline, path }: Skill): boolean => {
  const languages = outline.codeBlocks.flatMap(({ language }) => language ?? []);
  const samples = languages.filter((each) => !PLAIN.test(each) && languageNamed(each) !== 'shell');
  return samples.length >= LEAST_SAMPLES_OF_CODE && !isInAgentFolder(path);
});

/** Whether the SKILL.md names source files of a code base that is not in this repository. */
export const worksInAnotherCodeBase = oncePer((skill: Skill): boolean => {
  const foreign = new Set<string>();
  for (const { value } of skill.outline.inlineCodes) {
    for (const [path, folder = ''] of value.matchAll(PATH_IN_CODE_BASE)) {
      const isHere = skill.exists(inFolder(skill.folder, folder)) || skill.exists(path);
      const isSource = fileKindOf(path) === 'script' && !isCommonFolder(folder);
      if ((isSource || isProjectFolder(folder)) && !isHere) foreign.add(path);
    }
    if (foreign.size >= LEAST_PATHS_OF_A_CODE_BASE) return true;
  }
  return false;
});
