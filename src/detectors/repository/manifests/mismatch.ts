import { fieldOf } from '../../../analysis/manifests/parse.js';
import { declarationsByRoot, type PluginDeclaration } from '../../../analysis/manifests/plugins.js';
import { isHigherVersion } from '../../../analysis/versions.js';
import { quote } from '../../../util/text.js';
import { defineRepositoryDetector, type RepositoryObservation } from '../../repository-detector.js';
import { placeIn, replacing } from '../text-edits.js';
import { readsManifests } from './reading.js';

export const manifestMismatch = defineRepositoryDetector({
  ...readsManifests,
  id: 'manifest-mismatch',
  detect: (view) =>
    [...declarationsByRoot(view).values()].flatMap((declarations) => {
      const manifest = declarations.find(({ kind }) => kind === 'manifest');
      if (!manifest) return [];
      const isNamesake = (each: PluginDeclaration) =>
        textOf(each, 'name') === textOf(manifest, 'name');
      const entries = declarations.filter(({ kind }) => kind === 'entry');
      // Several entries may make several plugins of one folder, each under a name of its own.
      const own = entries.length === 1 ? entries : entries.filter(isNamesake);
      // Another agent's manifest is compared only if it gives the plugin the same name.
      const others = declarations.filter((each) => each.kind === 'other' && isNamesake(each));
      return [...own, ...others]
        .flatMap((copy) => [
          disagreement('name', copy, manifest),
          versionDisagreement(copy, manifest),
        ])
        .filter((each) => each !== undefined);
    }),
});

function textOf({ fields }: PluginDeclaration, key: string): string {
  return fieldOf(fields, key)?.text ?? '';
}

/** The lower version is the one that was left behind. */
function versionDisagreement(copy: PluginDeclaration, manifest: PluginDeclaration) {
  const [ofCopy, ofManifest] = [textOf(copy, 'version'), textOf(manifest, 'version')];
  const [stale, current] = isHigherVersion(ofCopy, ofManifest)
    ? [manifest, copy]
    : [copy, manifest];
  // Build metadata, as in `1.2.0+codex`, does not make another version.
  if (ofCopy.split('+')[0] === ofManifest.split('+')[0]) return undefined;
  const effect = copy.kind === 'entry' ? ` Claude Code installs it as ${quote(ofManifest)}.` : '';
  const found = disagreement('version', stale, current);
  const identity = `version ${textOf(manifest, 'name')} ${ofCopy} ${ofManifest}`;
  return found && { ...found, message: found.message + effect, identity };
}

function disagreement(
  key: string,
  { file, fields }: PluginDeclaration,
  other: PluginDeclaration,
): RepositoryObservation | undefined {
  const [field, wanted] = [fieldOf(fields, key), textOf(other, key)];
  if (!field?.text || !wanted || field.text === wanted) return undefined;
  return {
    ...placeIn(file, field.offset),
    message: `The plugin's ${key} is ${quote(field.text)} here and ${quote(wanted)} in ${quote(other.file.path, 120)}.`,
    identity: `${key} ${field.text} ${wanted}`,
    fix: replacing(file, field, JSON.stringify(wanted)),
  };
}
