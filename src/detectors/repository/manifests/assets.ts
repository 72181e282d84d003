import { fieldOf, type ManifestValue } from '../../../analysis/manifests/parse.js';
import {
  claudePluginsOf,
  pathsAt,
  resolveLocal,
  type ManifestPath,
} from '../../../analysis/manifests/plugins.js';
import type { TextFile } from '../../../skill/skill.js';
import { below, inFolder, isWithin } from '../../../util/paths.js';
import { quote } from '../../../util/text.js';
import {
  defineRepositoryDetector,
  type RepositoryObservation,
  type RepositoryView,
} from '../../repository-detector.js';
import { traceMissingPath, MOST_SUGGESTIONS } from '../likely-path.js';
import { placeIn, replacing, sourceOf } from '../text-edits.js';
import { changesManifestOrTakesFile, manifestsIn, parsedManifests } from './reading.js';

const PLUGIN_ROOT = String.raw`\$\{?CLAUDE_PLUGIN_ROOT\}?"?/`;
const PLAIN_PATH = String.raw`[\p{L}\p{N}_./@+-]+`;
const WORD_END = String.raw`(?=$|[\s"';&|)])`;
const PLUGIN_FILE = new RegExp(`${PLUGIN_ROOT}(${PLAIN_PATH})${WORD_END}`, 'gu');
/** A command that tests for a file, makes one or writes to one is not judged. */
const GUARDED = /\b(?:test|if|mkdir|touch|install)\s|\[\s|>\s?"?\$/;
/** What is built or installed later is not in the repository. */
const GENERATED = /(?:^|\/)(?:node_modules|\.?venv|dist|build|target)\//;
const ICON_KEYS = ['icon_small', 'icon_large'];

/** A script or an icon that a manifest uses. `use` opens the message about it. */
type Asset = Omit<ManifestPath, 'key'> & { use: string };

export const manifestAsset = defineRepositoryDetector({
  id: 'manifest-asset',
  isAffectedBy: changesManifestOrTakesFile,
  reads: manifestsIn,
  detect(view) {
    const icons = iconsOf(view);
    const isMissing = ({ target }: Asset) => view.exists(target) === false;
    return [
      ...[...scriptsOf(view), ...icons]
        .filter(isMissing)
        .map((asset, index) => missingAsset(view, asset, index < MOST_SUGGESTIONS)),
      ...icons.filter((icon) => !isMissing(icon)).flatMap((icon) => misplacedIcon(icon) ?? []),
    ];
  },
});

function scriptsOf(view: RepositoryView): Asset[] {
  const inHooksFiles = parsedManifests(view, 'hooks').flatMap(({ file, folder, root }) =>
    scriptsIn(file, fieldOf(root, 'hooks'), folder),
  );
  const inline = claudePluginsOf(view).flatMap(({ file, fields, root }) =>
    root === undefined
      ? []
      : ['hooks', 'mcpServers'].flatMap((key) => scriptsIn(file, fieldOf(fields, key), root)),
  );
  return [...inHooksFiles, ...inline];
}

function scriptsIn(file: TextFile, settings: ManifestValue | undefined, from: string): Asset[] {
  return (settings?.children ?? []).flatMap((value): Asset[] => {
    const name = value.key?.name;
    if (name !== 'command' && name !== 'args') return scriptsIn(file, value, from);
    return [value, ...value.children].flatMap((each) => {
      const { text = '' } = each;
      if (GUARDED.test(text)) return [];
      const paths = new Set(Array.from(text.matchAll(PLUGIN_FILE), ([, path = '']) => path));
      return [...paths].flatMap((written) => {
        const target = GENERATED.test(written) ? undefined : resolveLocal(from, written);
        const use = 'The command uses';
        return target === undefined ? [] : { file, value: each, use, written, from, target };
      });
    });
  });
}

function iconsOf(view: RepositoryView): Asset[] {
  return parsedManifests(view, 'codex').flatMap(({ file, folder, root }) =>
    ICON_KEYS.flatMap((key) => pathsAt(file, fieldOf(root, 'interface'), key, folder)).map(
      (path) => ({ ...path, use: `${quote(path.key)} names` }),
    ),
  );
}

function missingAsset(
  view: RepositoryView,
  asset: Asset,
  mayGuess: boolean,
): RepositoryObservation {
  const { file, value, use, written, from, target } = asset;
  const { likely, change } = mayGuess ? traceMissingPath(view, target, { within: from }) : {};
  const meant = likely && (written.startsWith('./') ? './' : '') + below(from, likely);
  const verb = change === 'renamed' ? 'renames' : 'removes';
  const outcome = change ? `this change ${verb}` : 'does not exist';
  const at = sourceOf(file, value).indexOf(written);
  const isPlain = meant !== undefined && /^[\w./-]+$/.test(meant) && at >= 0;
  return {
    ...placeIn(file, value.offset),
    evidence: written,
    message: `${use} ${quote(written)}, which ${outcome}.${meant ? ` Did you mean ${quote(meant)}?` : ''}`,
    fix: isPlain
      ? replacing(file, { offset: value.offset + at, length: written.length }, meant)
      : undefined,
  };
}

function misplacedIcon(icon: Asset): RepositoryObservation | undefined {
  const { file, value, use, written, from, target } = icon;
  // A plugin's skill may also use the plugin's own assets.
  if (isWithin(inFolder(from, 'assets'), target) || !isWithin(from, target)) return undefined;
  return {
    ...placeIn(file, value.offset),
    evidence: written,
    message: `${use} ${quote(written)}, and Codex ignores an icon outside \`assets/\`. Move it there.`,
  };
}
