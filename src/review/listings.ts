import { possibleAgents } from '../analysis/agents.js';
import {
  declaresPlugins,
  installedGroupsOf,
  listedCharacters,
  type InstalledGroup,
} from '../analysis/listings.js';
import type { Configuration } from '../config/configuration.js';
import { maskCredentials } from '../rubric/redact.js';
import type { Repository } from '../skill/repository.js';
import { groupBy } from '../util/collections.js';
import { readTexts } from './read-texts.js';
import type { Listing, SkillResult } from './report.js';

/** The plugins and folders whose skills are installed together. */
export async function readInstalledGroups(
  { source, catalogue }: Repository,
  configuration: Configuration,
): Promise<InstalledGroup[]> {
  const paths = source.files
    .map(({ path }) => path)
    .filter((path) => declaresPlugins(path) && !configuration.isExcluded(path, source));
  const manifests = [...(await readTexts(source, paths)).values()];
  return installedGroupsOf(catalogue.skills, manifests, (path) => !path || source.exists(path));
}

/** The results, each with the names of the plugins that install its skill. */
export function withPlugins(
  results: readonly SkillResult[],
  groups: readonly InstalledGroup[],
): SkillResult[] {
  const members = groups.flatMap(({ plugin, skills }) => {
    if (plugin === undefined) return [];
    const name = maskCredentials(plugin);
    return skills.map(({ path }) => ({ path, name }));
  });
  const byPath = groupBy(members, ({ path }) => path);
  return results.map((result) => {
    const names = byPath.get(result.path)?.map(({ name }) => name);
    return names ? { ...result, plugins: [...new Set(names)] } : result;
  });
}

/** The listing of each folder or plugin whose skills are all selected. */
export function listingsOf(
  groups: readonly InstalledGroup[],
  configuration: Configuration,
  select: (path: string) => boolean = () => true,
): Listing[] {
  const agents = possibleAgents(configuration.settings).filter(({ listing }) => listing);
  if (agents.length === 0) return [];
  return groups
    .filter(({ skills }) => skills.every(({ path }) => select(path)))
    .map(({ path, plugin, skills }) => ({
      path,
      ...(plugin !== undefined && { plugin: maskCredentials(plugin) }),
      skills: skills.length,
      budgets: agents.map((agent) => {
        const characters = listedCharacters(skills, agent);
        const budget = agent.listing?.characters ?? Infinity;
        return { agent: agent.id, characters, budget, over: characters > budget };
      }),
    }));
}

/** The listings that a change takes over a budget, each with those budgets alone. */
export async function crossedListings(
  head: Repository,
  base: Repository,
  configuration: Configuration,
): Promise<Listing[]> {
  // Most repositories fit as a whole, and then no manifest need be read.
  const fits = possibleAgents(configuration.settings).every(
    (agent) =>
      !agent.listing || listedCharacters(head.catalogue.skills, agent) <= agent.listing.characters,
  );
  if (fits) return [];
  const listingsIn = async (repository: Repository) =>
    listingsOf(await readInstalledGroups(repository, configuration), configuration);
  const overruns = (await listingsIn(head)).filter(({ budgets }) =>
    budgets.some(({ over }) => over),
  );
  const earlier = overruns.length > 0 ? await listingsIn(base) : [];
  return overruns.flatMap((listing) => {
    const was = formerOf(listing, earlier);
    const budgets = listing.budgets.flatMap((each, index) => {
      const { over = false, characters = 0 } = was?.budgets[index] ?? {};
      return each.over && !over ? { ...each, before: characters } : [];
    });
    return budgets.length > 0 ? { ...listing, budgets } : [];
  });
}

/** A plugin may have been renamed, and a folder moved or made a plugin. */
function formerOf({ path, plugin, budgets }: Listing, earlier: readonly Listing[]) {
  return (
    earlier.find((each) => each.path === path && each.plugin === plugin) ??
    earlier.find((each) => plugin !== undefined && each.plugin === plugin) ??
    earlier.find((each) => each.budgets[0]?.characters === budgets[0]?.characters) ??
    earlier.find((each) => each.path === path)
  );
}
