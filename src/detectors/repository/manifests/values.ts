import { lineNumberAt } from '../../../analysis/lines.js';
import { manifestFormats, manifestKindOf } from '../../../analysis/manifests/formats.js';
import {
  fieldOf,
  itemsOf,
  parseManifest,
  type ManifestValue,
} from '../../../analysis/manifests/parse.js';
import {
  claudePluginsOf,
  isOutsidePlugin,
  pathsNamedBy,
  pluginRootOf,
  type ManifestPath,
} from '../../../analysis/manifests/plugins.js';
import type { TextFile } from '../../../skill/skill.js';
import { groupBy } from '../../../util/collections.js';
import { quote } from '../../../util/text.js';
import type { RepositoryObservation, RepositoryView } from '../../repository-detector.js';
import { placeIn, replacing } from '../text-edits.js';
import { parsedManifests } from './reading.js';

/** The names and paths that Claude Code refuses although their type is right. */
export function valueFaultsOf(view: RepositoryView): RepositoryObservation[] {
  const plugins = claudePluginsOf(view);
  const marketplaces = parsedManifests(view, 'marketplace');
  return [
    ...marketplaces.flatMap(({ file, root }) => spacedName(file, root)),
    ...marketplaces.flatMap(({ file, root }) => repeats(file, root)),
    ...plugins.flatMap(({ file, fields }) => spacedName(file, fields)),
    ...plugins.flatMap(({ file, fields }) => escapingPaths(file, fields)),
    ...plugins
      .flatMap(pathsNamedBy)
      // A path that leads nowhere has a rule of its own.
      .filter(({ target, written }) => view.exists(target) !== false && !isOutsidePlugin(written))
      .flatMap((path) => pathFormOf(path) ?? []),
  ];
}

function spacedName(file: TextFile, fields: ManifestValue): RepositoryObservation[] {
  const name = fieldOf(fields, 'name');
  if (!name?.text?.includes(' ')) return [];
  const hyphenated = name.text.trim().toLowerCase().replace(/\s+/g, '-');
  const message = `The name ${quote(JSON.stringify(name.text))} has a space, which Claude Code refuses. Use lower case and hyphens.`;
  const fix = hyphenated ? replacing(file, name, JSON.stringify(hyphenated)) : undefined;
  return [{ ...placeIn(file, name.offset), message, fix }];
}

function repeats(file: TextFile, marketplace: ManifestValue): RepositoryObservation[] {
  const entries = fieldOf(marketplace, 'plugins')?.children ?? [];
  const names = entries.flatMap((entry) => fieldOf(entry, 'name') ?? []);
  return [...groupBy(names, ({ text }) => text)].flatMap(([name, [first, ...others]]) =>
    name && first
      ? others.map(({ offset }) => ({
          ...placeIn(file, offset),
          message: `The plugin ${quote(name)} is listed already, on line ${lineNumberAt(file, first.offset)}. Rename or remove one of the two.`,
          identity: `repeated ${name}`,
        }))
      : [],
  );
}

function escapingPaths(file: TextFile, fields: ManifestValue): RepositoryObservation[] {
  const keys = [
    ...(manifestKindOf(file.path) === 'marketplace' ? ['source'] : []),
    ...manifestFormats().componentKeys,
  ];
  return keys.flatMap((key) =>
    itemsOf(fieldOf(fields, key))
      .filter(({ text = '' }) => isOutsidePlugin(text))
      .map(({ text = '', offset }) => ({
        ...placeIn(file, offset),
        evidence: text,
        message: `${quote(key)} names ${quote(text)}, and Claude Code refuses a path that is absolute or has \`..\`. Paths start with \`./\`, at the folder that holds \`.claude-plugin\`.`,
      })),
  );
}

function pathFormOf(path: ManifestPath): RepositoryObservation | undefined {
  const { file, key, value, written } = path;
  const place = { ...placeIn(file, value.offset), evidence: written };
  const names = `${quote(key)} names ${quote(written)}`;
  const { root } = parseManifest(file);
  const mayBeBare = key === 'source' && root !== undefined && pluginRootOf(root) !== undefined;
  if (!written.startsWith('./') && written !== '.' && !mayBeBare) {
    const fix = replacing(file, value, JSON.stringify(`./${written}`), { safe: true });
    return { ...place, message: `${names}, and a path must start with \`./\`.`, fix };
  }
  const ending = manifestFormats().componentEndings[key];
  if (!ending || written.endsWith(ending)) return undefined;
  const message = `${names}, and Claude Code takes only ${quote(ending)} files there, not a folder. Name each file.`;
  return { ...place, message };
}
