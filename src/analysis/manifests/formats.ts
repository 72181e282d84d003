import * as z from 'zod';
import { loadRules } from '../../rules.js';
import { once } from '../../util/collections.js';
import { folderOf } from '../../util/paths.js';

const kind = z.enum(['plugin', 'marketplace', 'hooks', 'codex']);
const valueType = z.enum(['text', 'number', 'boolean', 'list', 'object', 'null']);
const texts = z.array(z.string());

const fieldRule = z.strictObject({
  type: z.array(valueType),
  required: z.boolean().default(false),
  unless: z.string().optional(),
  example: z.string().optional(),
});

export const manifestFormatsSchema = z.strictObject({
  version: z.literal(1),
  componentKeys: texts,
  componentEndings: z.record(z.string(), z.string()),
  otherPluginFiles: texts,
  fields: z.record(kind, z.record(z.string(), fieldRule)),
  requiredByType: z.record(z.enum(['hook', 'source']), z.record(z.string(), z.string())),
  agentPaths: z.record(z.string(), texts),
});

export type ManifestKind = z.infer<typeof kind>;
export type ManifestValueType = z.infer<typeof valueType>;
export type ManifestFieldRule = z.infer<typeof fieldRule>;

export const MANIFEST_KINDS = kind.options;

export const manifestFormats = once(() => loadRules('manifests', manifestFormatsSchema).data);

/** Where each kind lies in the plugin, the marketplace or the skill that it describes. */
export const MANIFEST_FILES: Record<ManifestKind, string> = {
  plugin: '.claude-plugin/plugin.json',
  marketplace: '.claude-plugin/marketplace.json',
  hooks: 'hooks/hooks.json',
  codex: 'agents/openai.yaml',
};

function endsWithPath(path: string, ending: string): boolean {
  return path.endsWith(ending) && (path === ending || path.at(-ending.length - 1) === '/');
}

/** The kind of manifest that a file would be, by its path alone. */
export function manifestKindOf(path: string): ManifestKind | undefined {
  return MANIFEST_KINDS.find((each) => endsWithPath(path, MANIFEST_FILES[each]));
}

/** Whether a file is a manifest, or another agent's copy of a plugin's. */
export function isManifest(path: string): boolean {
  return endingOf(path) !== undefined;
}

export function isOtherPluginFile(path: string): boolean {
  return !manifestKindOf(path) && endingOf(path) !== undefined;
}

/** The folder of the plugin, the marketplace or the skill that a manifest describes. */
export function rootOfManifest(path: string): string {
  return folderOf(path.slice(0, path.length - (endingOf(path) ?? '').length));
}

function endingOf(path: string): string | undefined {
  const own = manifestKindOf(path);
  if (own) return MANIFEST_FILES[own];
  if (!path.endsWith('.json')) return undefined;
  return manifestFormats().otherPluginFiles.find((each) => endsWithPath(path, each));
}
