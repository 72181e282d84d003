import { fieldOf } from '../../../analysis/manifests/parse.js';
import {
  claudePluginsOf,
  declarationsByRoot,
  pluginDeclarationsOf,
  skillFoldersOf,
  type ManifestPath,
} from '../../../analysis/manifests/plugins.js';
import { groupBy } from '../../../util/collections.js';
import { folderOf, foldersAbove, isSkillFile } from '../../../util/paths.js';
import { quote } from '../../../util/text.js';
import {
  defineRepositoryDetector,
  type RepositoryObservation,
  type RepositoryView,
} from '../../repository-detector.js';
import { fromFolder } from '../likely-path.js';
import { placeIn } from '../text-edits.js';
import { changesManifest, parsedManifests, pluginManifestsIn } from './reading.js';

export const manifestOmission = defineRepositoryDetector({
  id: 'manifest-omission',
  isAffectedBy: (change) =>
    changesManifest(change) || (isSkillFile(change.path) && change.status !== 'modified'),
  reads: pluginManifestsIn,
  detect: (view) => [...omittedSkills(view), ...omittedPlugins(view)],
});

/** Paths by folder, unless one of them is dead: what seems omitted is likely what that one means. */
function intactLists({ exists }: RepositoryView, paths: readonly ManifestPath[]) {
  const lists = [...groupBy(paths, ({ target }) => folderOf(target))];
  return new Map(lists.filter(([, list]) => list.every(({ target }) => exists(target) !== false)));
}

/** The skills that stand beside listed ones, and that no plugin loads. */
function omittedSkills(view: RepositoryView): RepositoryObservation[] {
  const plugins = claudePluginsOf(view);
  const hasEntry = (root: string | undefined) =>
    declarationsByRoot(view)
      .get(root)
      ?.some(({ kind }) => kind === 'entry');
  const skillFolders = new Set(view.skills.map(folderOf));
  const loaded = new Set([
    ...plugins.flatMap((plugin) =>
      // An entry decides whether `skills/` is scanned.
      plugin.kind === 'manifest' && hasEntry(plugin.root)
        ? plugin.components.map(({ target }) => target)
        : skillFoldersOf(plugin),
    ),
    ...plugins.flatMap(({ root }) => (root && skillFolders.has(root) ? root : [])),
    ...view.folderLinks.values(),
  ]);
  const listed = plugins
    .flatMap(({ components }) => components)
    .filter(({ key }) => key === 'skills');
  const lists = intactLists(view, listed);
  return [...skillFolders].flatMap((folder) => {
    const last = lists.get(folderOf(folder))?.findLast(({ target }) => skillFolders.has(target));
    if (!last || [folder, ...foldersAbove(folder)].some((each) => loaded.has(each))) return [];
    return {
      ...placeIn(last.file, last.value.offset),
      message: `No plugin lists ${quote(fromFolder(last.from, folder))}, so it is not installed with the skills beside it.`,
      identity: folder,
    };
  });
}

/** The plugins that stand beside listed ones, and that no marketplace lists. */
function omittedPlugins(view: RepositoryView): RepositoryObservation[] {
  const plugins = pluginDeclarationsOf(view);
  const sources = plugins.flatMap(({ source }) => source ?? []).filter(({ target }) => target);
  const byFolder = intactLists(view, sources);
  const entries = plugins.filter(({ kind }) => kind === 'entry');
  const roots = new Set(entries.map(({ root }) => root));
  const names = new Set(entries.map(({ fields }) => fieldOf(fields, 'name')?.text));
  return parsedManifests(view, 'plugin').flatMap(({ folder, root }) => {
    const last = byFolder.get(folderOf(folder))?.at(-1);
    if (!folder || !last || roots.has(folder) || names.has(fieldOf(root, 'name')?.text)) return [];
    return {
      ...placeIn(last.file, last.value.offset),
      message: `The marketplace does not list ${quote(fromFolder(last.from, folder))}, so nobody can install that plugin from it.`,
      identity: folder,
    };
  });
}
