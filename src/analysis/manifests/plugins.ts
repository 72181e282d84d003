import { posix } from 'node:path';
import type { TextFile } from '../../skill/skill.js';
import { groupBy, oncePer } from '../../util/collections.js';
import { inFolder } from '../../util/paths.js';
import { isOtherPluginFile, manifestFormats, manifestKindOf, rootOfManifest } from './formats.js';
import { fieldOf, itemsOf, parseManifest, type ManifestValue } from './parse.js';

interface Manifests {
  files: readonly TextFile[];
  exists: (path: string) => boolean | undefined;
}

/** A string in a manifest that names a file or a folder of the repository. */
export interface ManifestPath {
  file: TextFile;
  key: string;
  value: ManifestValue;
  written: string;
  /** The folder that it starts from, and where it leads, both from the repository's root. */
  from: string;
  target: string;
}

/** What one manifest says of one plugin: a whole `plugin.json`, or an entry of a marketplace. */
export interface PluginDeclaration {
  file: TextFile;
  /** `other` is the manifest for an agent other than Claude Code. */
  kind: 'manifest' | 'entry' | 'other';
  fields: ManifestValue;
  /** The plugin's folder. Absent for one that is hosted elsewhere. */
  root?: string;
  /** An entry's local `source`. */
  source?: ManifestPath;
  components: ManifestPath[];
}

/** An address, a pattern, a variable or an absolute path. */
const NOT_LOCAL = /^[/~]|[:$*]|^$/;

export const pluginDeclarationsOf = oncePer((manifests: Manifests): PluginDeclaration[] =>
  manifests.files.flatMap((file): PluginDeclaration[] => {
    const kind = manifestKindOf(file.path);
    const isOther = isOtherPluginFile(file.path);
    if (kind !== 'plugin' && kind !== 'marketplace' && !isOther) return [];
    const { root: fields } = parseManifest(file);
    if (fields?.type !== 'object') return [];
    if (kind === 'marketplace') return entriesOf(file, fields, manifests);
    const root = rootOfManifest(file.path);
    const components = componentsOf(file, fields, root);
    return [{ file, kind: isOther ? 'other' : 'manifest', fields, root, components }];
  }),
);

/** The declarations that Claude Code reads. */
export function claudePluginsOf(manifests: Manifests): PluginDeclaration[] {
  return pluginDeclarationsOf(manifests).filter(({ kind }) => kind !== 'other');
}

export function pathsNamedBy({ source, components }: PluginDeclaration): ManifestPath[] {
  return source ? [source, ...components] : components;
}

/** The declarations of the plugins in each folder. */
export const declarationsByRoot = oncePer((manifests: Manifests) =>
  groupBy(pluginDeclarationsOf(manifests), ({ root }) => root),
);

/** Whether Claude Code would load a folder as a plugin. */
export function isClaudePlugin(manifests: Manifests, root: string): boolean {
  return (declarationsByRoot(manifests).get(root) ?? []).some(({ kind }) => kind !== 'other');
}

/** The folders in which a declaration has the agent look for skills. */
export function skillFoldersOf({ kind, file, root, components }: PluginDeclaration): string[] {
  if (root === undefined) return [];
  const listed = components.filter(({ key }) => key === 'skills').map(({ target }) => target);
  // A list adds to `skills/`, except in an entry whose source is the marketplace's own folder.
  const replaces = kind === 'entry' && root === rootOfManifest(file.path) && listed.length > 0;
  return replaces ? listed : [inFolder(root, 'skills'), ...listed];
}

/** Whether a path is absolute or climbs, which Claude Code refuses wherever it leads. */
export function isOutsidePlugin(written: string): boolean {
  return written.startsWith('/') || written.split('/').includes('..');
}

/** Where a manifest's path leads from a folder. Undefined when that is not in the repository. */
export function resolveLocal(from: string, written: string): string | undefined {
  if (NOT_LOCAL.test(written)) return undefined;
  const target = posix.join(from, written).replace(/\/$/, '').replace(/^\.$/, '');
  return /^\.\.(?:\/|$)/.test(target) ? undefined : target;
}

export function pathsAt(
  file: TextFile,
  parent: ManifestValue | undefined,
  key: string,
  from: string,
): ManifestPath[] {
  return itemsOf(fieldOf(parent, key)).flatMap((value) => {
    const { text: written = '' } = value;
    const target = resolveLocal(from, written);
    return target === undefined ? [] : { file, key, value, written, from, target };
  });
}

export function pluginRootOf(marketplace: ManifestValue): string | undefined {
  return fieldOf(fieldOf(marketplace, 'metadata'), 'pluginRoot')?.text;
}

function entriesOf(
  file: TextFile,
  marketplace: ManifestValue,
  { exists }: Manifests,
): PluginDeclaration[] {
  const folder = rootOfManifest(file.path);
  const prefixed = resolveLocal(folder, pluginRootOf(marketplace) ?? '');
  const entries = itemsOf(fieldOf(marketplace, 'plugins')).filter(({ type }) => type === 'object');
  return entries.map((fields) => {
    // Marketplaces write a source both with and without their `pluginRoot`.
    const isBare = !fieldOf(fields, 'source')?.text?.startsWith('.');
    const starts =
      prefixed === undefined ? [folder] : isBare ? [prefixed, folder] : [folder, prefixed];
    const readings = starts.flatMap((from) => pathsAt(file, fields, 'source', from));
    const source = readings.find(({ target }) => exists(target) !== false) ?? readings[0];
    const root = source && exists(source.target) ? source.target : undefined;
    const components = root === undefined ? [] : componentsOf(file, fields, root);
    return { file, kind: 'entry', fields, root, source, components };
  });
}

function componentsOf(file: TextFile, plugin: ManifestValue, root: string): ManifestPath[] {
  return manifestFormats().componentKeys.flatMap((key) => pathsAt(file, plugin, key, root));
}
