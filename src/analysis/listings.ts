import type { SkillDocument } from '../skill/document.js';
import type { TextFile } from '../skill/skill.js';
import { groupBy, sum, uniqueBy } from '../util/collections.js';
import { folderOf, foldersAbove, isSkillFile, nameOf } from '../util/paths.js';
import { characterCount, compareText, onOneLine } from '../util/text.js';
import type { Agent } from './agents.js';
import { collectionOf } from './competitors.js';
import { booleanOf } from './fields.js';
import { manifestKindOf } from './manifests/formats.js';
import { fieldOf } from './manifests/parse.js';
import { pluginDeclarationsOf, skillFoldersOf } from './manifests/plugins.js';

/** Skills that are installed together, and so share an agent's listing. */
export interface InstalledGroup {
  /** The folder that holds them or, for a plugin, its root. */
  path: string;
  plugin?: string;
  skills: SkillDocument[];
}

export function declaresPlugins(path: string): boolean {
  const kind = manifestKindOf(path);
  return kind === 'plugin' || kind === 'marketplace';
}

/** The plugins that manifests declare, and the other skills by the folder that holds them. */
export function installedGroupsOf(
  skills: readonly SkillDocument[],
  manifests: readonly TextFile[],
  exists: (path: string) => boolean | undefined,
): InstalledGroup[] {
  const below = groupBy(
    skills.flatMap((skill) => [...foldersAbove(skill.path)].map((folder) => ({ folder, skill }))),
    ({ folder }) => folder,
  );
  const skillsIn = (path: string) => below.get(isSkillFile(path) ? folderOf(path) : path) ?? [];
  const declared = pluginDeclarationsOf({ files: manifests, exists }).flatMap((declaration) => {
    const members = skillFoldersOf(declaration).flatMap(skillsIn);
    const [path, plugin] = [declaration.root, fieldOf(declaration.fields, 'name')?.text];
    if (path === undefined || plugin === undefined || members.length === 0) return [];
    return { path, plugin, skills: members.map(({ skill }) => skill) };
  });
  // A marketplace's entry and the plugin's own manifest describe one plugin.
  const idOf = ({ path, plugin }: InstalledGroup) => `${path}\n${plugin ?? ''}`;
  const parts = groupBy(declared, idOf);
  const plugins = uniqueBy(declared, idOf).map((first) => {
    const all = parts.get(idOf(first))?.flatMap((part) => part.skills);
    return { ...first, skills: [...new Set(all)] };
  });
  const inPlugins = new Set(plugins.flatMap((plugin) => plugin.skills));
  const others = skills.filter((skill) => !inPlugins.has(skill));
  const folders = [...groupBy(others, collectionOf)].map(([path, own]) => ({ path, skills: own }));
  return [...plugins, ...folders].sort((left, right) => compareText(left.path, right.path));
}

/** The characters that skills take up in an agent's listing. Copies of a skill count once. */
export function listedCharacters(skills: readonly SkillDocument[], agent: Agent): number {
  const { keys = [], hiddenBy = '' } = agent.listing ?? {};
  const lengths = skills.flatMap(({ name, folder, frontmatter: { fields } }) => {
    if (booleanOf(fields.get(hiddenBy)?.value)) return [];
    const texts = keys
      .map((key) => fields.get(key)?.value)
      .filter((value) => typeof value === 'string');
    const length = characterCount(onOneLine(texts.join(' ').trim()));
    const title = name ?? nameOf(folder);
    const shown = Math.min(length, agent.limits.description ?? Infinity);
    return [[title, characterCount(title) + shown] as const];
  });
  return sum([...new Map(lengths).values()]);
}
