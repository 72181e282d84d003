import {
  isManifest,
  manifestFormats,
  manifestKindOf,
  MANIFEST_FILES,
  rootOfManifest,
  type ManifestKind,
} from '../../../analysis/manifests/formats.js';
import { parseManifest, type ManifestValue } from '../../../analysis/manifests/parse.js';
import { isClaudePlugin } from '../../../analysis/manifests/plugins.js';
import type { TextFile } from '../../../skill/skill.js';
import { pathsOf, type Change } from '../../../source/source.js';
import { oncePer } from '../../../util/collections.js';
import { folderOf, inFolder } from '../../../util/paths.js';
import { type RepositoryLayout, type RepositoryView } from '../../repository-detector.js';

/** Every manifest. An `agents/openai.yaml` belongs to its skill, and is read only with it. */
export const manifestsIn = oncePer(({ listed, reviewed }: RepositoryLayout): string[] => {
  const skillFolders = new Set(reviewed.map(folderOf));
  return listed
    .filter(isManifest)
    .filter((path) => manifestKindOf(path) !== 'codex' || skillFolders.has(rootOfManifest(path)));
});

export function pluginManifestsIn(layout: RepositoryLayout): string[] {
  return manifestsIn(layout).filter((path) => manifestKindOf(path) !== 'codex');
}

export function changesManifest(change: Change): boolean {
  return pathsOf(change).some(isManifest);
}

/** What the rules that look only at the manifests' text have in common. */
export const readsManifests = { isAffectedBy: changesManifest, reads: manifestsIn };

export function changesManifestOrTakesFile(change: Change): boolean {
  return changesManifest(change) || change.status === 'removed' || change.status === 'renamed';
}

/** Whether a plugin's folder also has a manifest for another agent, which may read its hooks too. */
export function servesOtherAgents({ exists }: RepositoryLayout, root: string): boolean {
  return manifestFormats().otherPluginFiles.some((name) => exists(inFolder(root, name)));
}

/** The manifests that some agent reads. Outside a plugin, `hooks/hooks.json` could be anything. */
export function liveManifests(view: RepositoryView): { file: TextFile; kind: ManifestKind }[] {
  const isPlugin = (root: string) =>
    isClaudePlugin(view, root) ||
    view.exists(inFolder(root, MANIFEST_FILES.plugin)) === true ||
    servesOtherAgents(view, root);
  return view.files.flatMap((file) => {
    const kind = manifestKindOf(file.path);
    const isLive = kind && (kind !== 'hooks' || isPlugin(rootOfManifest(file.path)));
    return isLive ? { file, kind } : [];
  });
}

/** The manifests of one kind that parse, with their folders. Hooks are those of Claude Code. */
export function parsedManifests(
  view: RepositoryView,
  wanted: ManifestKind,
): { file: TextFile; folder: string; root: ManifestValue }[] {
  return view.files.flatMap((file) => {
    if (manifestKindOf(file.path) !== wanted) return [];
    const [folder, { root }] = [rootOfManifest(file.path), parseManifest(file)];
    return root && (wanted !== 'hooks' || isClaudePlugin(view, folder))
      ? { file, folder, root }
      : [];
  });
}
