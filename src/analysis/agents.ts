import * as z from 'zod';
import { once, oncePer } from '../util/collections.js';
import { loadRules } from '../rules.js';
import type { Skill } from '../skill/skill.js';
import { isPlugin, manifestFoldersIn } from './manifests/folders.js';
import { pluginRootOf } from './references/home.js';
import { isInAgentFolder } from '../util/paths.js';
import { listOf, plural } from '../util/text.js';

const keyType = z.union([
  z.enum(['text', 'boolean', 'text-or-list', 'map', 'any']),
  z.array(z.string()),
]);
const keys = z.record(z.string(), keyType);

const fault = z.enum([
  'file-name', // Not exactly SKILL.md.
  'byte-order-mark',
  'fence-space', // White space after the opening `---`.
  'frontmatter-missing', // Or not between two fences at the top.
  'yaml-unquoted', // A one-line value with `: ` in it, which some loaders quote and read again.
  'yaml-invalid', // Any other YAML error.
  'key-unspecified', // A key beyond the specification's six.
  'name-missing',
  'name-not-text', // Such as a number.
  'name-length',
  'name-format', // Capitals, spaces, dots, underscores or stray hyphens.
  'name-characters', // Any other punctuation.
  'name-not-ascii',
  'name-reserved',
  'name-folder', // A name unlike its folder's.
  'folder-reserved',
  'description-missing',
  'description-length',
  'description-tag',
  'description-bracket', // A `<` or `>` outside a tag.
  'compatibility-length',
  'short-description-type', // A list or map as `metadata.short-description`.
  'argument-placeholder',
  'load-command',
]);

const agentSchema = z.strictObject({
  name: z.string(),
  folder: z.string().optional(),
  plugin: z.string().optional(),
  upload: z.boolean().default(false),
  refuses: z.array(fault).default([]),
  mishandles: z.partialRecord(fault, z.string()).default({}),
  limits: z.strictObject({ description: z.int().optional(), file: z.int().optional() }).default({}),
  listing: z
    .strictObject({
      characters: z.int(),
      keys: z.array(z.string()),
      hiddenBy: z.string().optional(),
    })
    .optional(),
  reservedWords: z.array(z.string()).default([]),
  reservedFolders: z.array(z.string()).default([]),
  readsListAsText: z.boolean().default(false),
  hookEvents: z.array(z.string()).default([]),
  keys: keys.default({}),
});

export const profilesSchema = z.strictObject({
  version: z.literal(1),
  specification: z.strictObject({ keys }),
  conventionalKeys: z.array(z.string()),
  defaults: z.record(z.string(), z.boolean()),
  agents: z.record(z.string(), agentSchema),
});

export type Agent = z.infer<typeof agentSchema> & { id: string };
export type KeyType = z.infer<typeof keyType>;
export type LoadFault = z.infer<typeof fault>;

/** An agent that refuses or mishandles a skill with some fault. */
export interface Concern {
  agent: Agent;
  refuses: boolean;
  /** What it does if it loads the skill, as a phrase that follows its name. */
  effect?: string;
}

/** The `agents` setting: the ids of the agents that a repository targets, or none. */
interface Targets {
  agents: readonly string[];
}

const MOST_NAMED = 4;
const SLASH_COMMANDS = /(?<![\w/.])\/[\w-]+/g;

export const profiles = once(() => loadRules('agents', profilesSchema).data);

const allAgents = once((): Agent[] =>
  Object.entries(profiles().agents).map(([id, profile]) => ({ id, ...profile })),
);

export function targetedAgents({ agents }: Targets): Agent[] {
  return allAgents().filter(({ id }) => agents.includes(id));
}

/** A repository that names no agent may be used with any. */
export function possibleAgents(targets: Targets): Agent[] {
  return targets.agents.length > 0 ? targetedAgents(targets) : allAgents();
}

/** The agents that a skill is for: the targeted ones, or else all that the skill does not rule out. */
export function agentsLoading(skill: Skill, targets: Targets): Agent[] {
  return targets.agents.length > 0 ? targetedAgents(targets) : evidentlyFor(skill);
}

/** Those, and the agents that an installer may copy a plugin's skill to. */
export function agentsReached(skill: Skill, targets: Targets): Agent[] {
  return targets.agents.length > 0 ? targetedAgents(targets) : notRuledOut(skill);
}

const evidentlyFor = oncePer((skill: Skill): Agent[] => {
  // A plugin at the root may be only one way to install its skills. One below it is the main way.
  const root = isInAgentFolder(skill.path) ? '' : pluginRootOf(skill);
  const manifests = root ? manifestFoldersIn(root, skill, 'plugin') : [];
  if (manifests.length === 0) return notRuledOut(skill);
  return notRuledOut(skill).filter(({ plugin = '' }) => manifests.includes(plugin));
});

const notRuledOut = oncePer((skill: Skill): Agent[] => {
  const agents = allAgents();
  const owner = agents.find(({ folder }) => folder && `/${skill.path}`.includes(`/${folder}/`));
  if (owner) return [owner];
  // Nobody uploads a project's or a plugin's skill, a slash command, or one with a setting that uploads refuse.
  const isCommand = skill.description?.match(SLASH_COMMANDS)?.includes(`/${skill.name ?? ''}`);
  const hasSetting = ({ keys }: Agent) =>
    Object.entries(keys).some(([key, type]) => type !== 'any' && skill.frontmatter.fields.has(key));
  const isUsedInPlace =
    isInAgentFolder(skill.path) ||
    isPlugin(pluginRootOf(skill) ?? '', skill) ||
    isCommand === true ||
    agents.some(hasSetting);
  return isUsedInPlace ? agents.filter(({ upload }) => !upload) : agents;
});

/** Those of a skill's agents that read a frontmatter key of their own. */
export function readersOf(key: string, skill: Skill, targets: Targets): Agent[] {
  return agentsLoading(skill, targets).filter(({ keys }) => Object.hasOwn(keys, key));
}

/** Those of a skill's agents that refuse or mishandle it for this fault. */
export function agentsConcerned(
  fault: LoadFault,
  skill: Skill,
  targets: Targets,
  agentsOf = agentsLoading,
): Concern[] {
  return agentsOf(skill, targets).flatMap((agent) => {
    const [refuses, effect] = [agent.refuses.includes(fault), agent.mishandles[fault]];
    return refuses || effect ? { agent, refuses, effect } : [];
  });
}

/** Names the agents that refuse the skill or, if none does, says what the others do. */
export function describeConcerns(concerns: readonly Concern[]): string {
  const refusing = concerns.filter(({ refuses }) => refuses).map(({ agent }) => agent);
  if (refusing.length > 0) return `The skill would not load in ${namesOf(refusing)}.`;
  return concerns.map(({ agent, effect = '' }) => `${agent.name} ${effect}.`).join(' ');
}

/** Agents' names as a phrase, with a count in place of the rest of a long list. */
export function namesOf(agents: readonly Agent[], most = MOST_NAMED): string {
  const names = agents.map(({ name }) => name);
  if (names.length <= most) return listOf(names);
  const shown = Math.max(1, most - 1);
  return listOf([...names.slice(0, shown), plural(names.length - shown, 'other agent')]);
}
