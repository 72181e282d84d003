import { fieldOf, parseManifest } from '../../../analysis/manifests/parse.js';
import {
  claudePluginsOf,
  isOutsidePlugin,
  pathsNamedBy,
  type ManifestPath,
  type PluginDeclaration,
} from '../../../analysis/manifests/plugins.js';
import type { Fix } from '../../../skill/edits.js';
import { groupBy } from '../../../util/collections.js';
import { below } from '../../../util/paths.js';
import { quote } from '../../../util/text.js';
import { defineRepositoryDetector, type RepositoryObservation } from '../../repository-detector.js';
import { traceMissingPath, fromFolder, MOST_SUGGESTIONS, type PathTrace } from '../likely-path.js';
import { placeIn, removing, replacing } from '../text-edits.js';
import { changesManifestOrTakesFile, manifestsIn } from './reading.js';

export const manifestPath = defineRepositoryDetector({
  id: 'manifest-path',
  isAffectedBy: changesManifestOrTakesFile,
  reads: manifestsIn,
  detect(view) {
    return [...groupBy(claudePluginsOf(view), ({ file }) => file).values()].flatMap((ofFile) => {
      const named = ofFile.flatMap((plugin) =>
        pathsNamedBy(plugin).map((path) => ({ plugin, path })),
      );
      const taken = new Set(named.map(({ path }) => path.target));
      const missing = named.filter(
        ({ path }) => !isOutsidePlugin(path.written) && view.exists(path.target) === false,
      );
      return missing.map(({ plugin, path }, index) => {
        const search = { within: path.from, taken };
        const outcome = index < MOST_SUGGESTIONS ? traceMissingPath(view, path.target, search) : {};
        // A guess fits one entry only.
        if (outcome.likely) taken.add(outcome.likely);
        return missingPath(plugin, path, outcome);
      });
    });
  },
});

function missingPath(
  plugin: PluginDeclaration,
  path: ManifestPath,
  { likely, change }: PathTrace,
): RepositoryObservation {
  const { file, key, value, written, from, target } = path;
  const names = `${quote(key)} names ${quote(written)}`;
  const place = {
    ...placeIn(file, value.offset),
    evidence: written,
    identity: `${key} ${below(from, target)}`,
  };
  const isGone = change
    ? `${names}, which this change removes.`
    : `${names}, which does not exist${from && ` in ${quote(from)}`}.`;
  if (!likely) return { ...place, message: isGone, fix: change && withoutEntry(plugin, path) };
  const meant = fromFolder(from, likely);
  const message =
    change === 'renamed'
      ? `${names}, which this change renames to ${quote(meant)}.`
      : `${isGone} Did you mean ${quote(meant)}?`;
  // A bare source is one from the marketplace's `pluginRoot`, and stays so.
  const isBare = key === 'source' && !written.startsWith('.') && !written.includes('/');
  const replacement = isBare && from ? below(from, likely) : meant;
  return { ...place, message, fix: replacing(file, value, JSON.stringify(replacement)) };
}

function withoutEntry(
  { fields }: PluginDeclaration,
  { file, key, value }: ManifestPath,
): Fix | undefined {
  const isPlugin = key === 'source';
  const list = isPlugin ? fieldOf(parseManifest(file).root, 'plugins') : fieldOf(fields, key);
  const items = list?.children ?? [];
  return removing(file, items, items.indexOf(isPlugin ? fields : value));
}
