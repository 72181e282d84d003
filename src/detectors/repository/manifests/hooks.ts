import { claudeHookEvents, hookEventMeant } from '../../../analysis/hooks.js';
import { MANIFEST_FILES } from '../../../analysis/manifests/formats.js';
import { fieldOf, type ManifestValue } from '../../../analysis/manifests/parse.js';
import { pluginDeclarationsOf, type ManifestPath } from '../../../analysis/manifests/plugins.js';
import type { TextFile } from '../../../skill/skill.js';
import { inFolder } from '../../../util/paths.js';
import { quote } from '../../../util/text.js';
import {
  defineRepositoryDetector,
  type RepositoryObservation,
  type RepositoryView,
} from '../../repository-detector.js';
import { placeIn, removing, replacing } from '../text-edits.js';
import { parsedManifests, readsManifests, servesOtherAgents } from './reading.js';

export const manifestHook = defineRepositoryDetector({
  ...readsManifests,
  id: 'manifest-hook',
  detect: (view) => [
    ...parsedManifests(view, 'hooks').flatMap(({ file, folder, root }) =>
      misspeltEvents(file, fieldOf(root, 'hooks'), servesOtherAgents(view, folder)),
    ),
    ...loadedTwice(view),
  ],
});

/** An event unlike any known one may be newer than the list, so only near misses are reported. */
function misspeltEvents(
  file: TextFile,
  hooks: ManifestValue | undefined,
  isShared: boolean,
): RepositoryObservation[] {
  const known = claudeHookEvents();
  return (hooks?.children ?? []).flatMap(({ key }) => {
    // Cursor spells its events with a small first letter.
    if (!key || known.includes(key.name) || (isShared && /^[a-z]/.test(key.name))) return [];
    const meant = hookEventMeant(key.name, known);
    if (!meant) return [];
    return {
      ...placeIn(file, key.offset),
      evidence: key.name,
      message: `Claude Code has no hook event ${quote(key.name)}, so these hooks never run. Did you mean ${quote(meant)}?`,
      fix: replacing(file, key, JSON.stringify(meant)),
    };
  });
}

function loadedTwice(view: RepositoryView): RepositoryObservation[] {
  const isUsualFile = ({ key, from, target }: ManifestPath) =>
    key === 'hooks' && target === inFolder(from, MANIFEST_FILES.hooks) && view.exists(target);
  return pluginDeclarationsOf(view).flatMap(({ kind, file, fields, components }) =>
    components
      .filter((path) => kind === 'manifest' && isUsualFile(path))
      .map(({ value, written }) => ({
        ...placeIn(file, value.offset),
        evidence: written,
        message: `Claude Code loads ${quote(written)} by itself, and many versions refuse a plugin that names it again. Remove it from \`hooks\`.`,
        fix: removing(file, fields.children, fields.children.indexOf(value)),
      })),
  );
}
