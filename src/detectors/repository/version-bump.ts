import * as z from 'zod';
import { valueAt } from '../../analysis/fields.js';
import { lineNumberAt } from '../../analysis/lines.js';
import { manifestKindOf } from '../../analysis/manifests/formats.js';
import { fieldOf, parseManifest, type TextRange } from '../../analysis/manifests/parse.js';
import {
  declarationsByRoot,
  pluginDeclarationsOf,
  skillFoldersOf,
  type PluginDeclaration,
} from '../../analysis/manifests/plugins.js';
import { compareVersions, nextVersion } from '../../analysis/versions.js';
import { documentIn } from '../../skill/document.js';
import type { TextFile } from '../../skill/skill.js';
import { pathsOf } from '../../source/source.js';
import { groupBy, oncePer, uniqueBy } from '../../util/collections.js';
import { below, folderOf, foldersAbove, isInAgentFolder, nameOf } from '../../util/paths.js';
import { plural, quote } from '../../util/text.js';
import {
  defineRepositoryDetector,
  type RepositoryObservation,
  type RepositoryView,
} from '../repository-detector.js';
import { pluginManifestsIn } from './manifests/reading.js';
import { replacing } from './text-edits.js';

/** A version, where it is written. The range includes its quotes. */
interface Version extends TextRange {
  file: TextFile;
  text: string;
  /** The plugin's name, or nothing for a skill's own version. */
  plugin?: string;
}

/** A changed skill with a version that has not risen, or with none. */
interface MissedBump {
  skill: string;
  versions?: { now: Version; before: Version };
}

const VERSION_KEY = String.raw`[\s{,]["']?version["']?:[ \t]{1,20}`;
const SCALAR = String.raw`(["']?)([^\s"',}#]+)\1`;
const VERSION_FIELD = new RegExp(`(?<=${VERSION_KEY})${SCALAR}`, 'g');

export const versionBump = defineRepositoryDetector({
  id: 'version-bump',
  options: z.strictObject({
    ignoredFolders: z.array(z.string()).describe("A skill's folders that need no new version."),
  }),
  isAffectedBy: (_, policies) => policies['version-bump'],
  reads: (layout) =>
    layout.policies['version-bump'] ? [...layout.reviewed, ...pluginManifestsIn(layout)] : [],
  needsBase: true,
  isAboutChanges: true,
  detect(view, { ignoredFolders }) {
    const { base, changes = [] } = view;
    // A manifest that does not parse has its own error, and may hold the version.
    const changed = new Set(changes.map(({ path }) => path));
    const isBroken = (file: TextFile) =>
      changed.has(file.path) && manifestKindOf(file.path) && parseManifest(file).error;
    if (!base || view.files.some(isBroken)) return [];
    const earlierPaths = new Map(changes.map(({ path, previousPath }) => [path, previousPath]));
    const missed = changedSkills(view, base, ignoredFolders).flatMap((skill) =>
      missedBumpsOf(view, base, skill, earlierPaths.get(skill) ?? skill),
    );
    // A plugin gets one finding, however many of its skills change.
    const placeOf = ({ skill, versions }: MissedBump) =>
      versions ? `${versions.now.file.path} ${versions.now.offset}` : skill;
    const byPlace = groupBy(missed, placeOf);
    return uniqueBy(missed, placeOf).map((first) => {
      const { skill, versions } = first;
      const others = new Set(byPlace.get(placeOf(first))?.map((each) => each.skill)).size - 1;
      return versions ? notRaised(versions.now, versions.before, skill, others) : noVersion(skill);
    });
  },
});

function missedBumpsOf(
  view: RepositoryView,
  base: RepositoryView,
  skill: string,
  earlierPath: string,
): MissedBump[] {
  const [own, ownBefore] = [ownVersionOf(view, skill), ownVersionOf(base, earlierPath)];
  if (own && ownBefore && hasRisen(own, ownBefore)) return [];
  const unlessRaised = (now: Version, before: Version | undefined): MissedBump[] =>
    before && !hasRisen(now, before) ? [{ skill, versions: { now, before } }] : [];

  const file = filesOf(view).get(skill);
  const plugins = pluginsWith(file ? view : base, skill);
  const versioned = plugins.flatMap((plugin) => {
    const now = pluginVersionOf(view, plugin);
    return now ? { now, before: pluginVersionOf(base, plugin) } : [];
  });
  if (versioned.length > 0)
    return versioned.flatMap(({ now, before }) => unlessRaised(now, before));
  if (own) return unlessRaised(own, ownBefore);
  // A skill that cannot be read has an error of its own.
  if (!file || documentIn(file).refusal) return [];
  // A plugin without a version is known by its commit, and a project's own skill is not installed.
  return plugins.length > 0 || isInAgentFolder(skill) ? [] : [{ skill }];
}

const filesOf = oncePer(
  ({ files }: RepositoryView) => new Map(files.map((file) => [file.path, file])),
);

/** The skills that a change edits, adds or removes, by the paths of their SKILL.md files. */
function changedSkills(view: RepositoryView, base: RepositoryView, ignored: string[]): string[] {
  const byFolder = new Map(
    [...base.reviewed, ...view.reviewed].map((path) => [folderOf(path), path]),
  );

  const renamed = new Set(view.changes?.flatMap(({ previousPath }) => previousPath ?? []));
  const skills = (view.changes ?? []).flatMap(pathsOf).flatMap((path) => {
    const folder = [...foldersAbove(path)].find((each) => byFolder.has(each));
    if (folder === undefined) return [];
    const [first = ''] = below(folder, path).split('/');
    // A skill at the root would otherwise own the workflows and the manifests too.
    return ignored.includes(first) || first.startsWith('.') ? [] : (byFolder.get(folder) ?? []);
  });
  return [...new Set(skills)].filter((path) => !renamed.has(path));
}

/** `metadata.version`, or else `version`. It is read as written, since YAML makes 1.1 of `1.10`. */
function ownVersionOf(view: RepositoryView, skill: string): Version | undefined {
  const file = filesOf(view).get(skill);
  if (!file) return undefined;
  const { frontmatter } = documentIn(file);
  const isInMetadata = valueAt(frontmatter, 'metadata', 'version') !== undefined;
  const field = frontmatter.fields.get(isInMetadata ? 'metadata' : 'version');
  if (!field) return undefined;
  const matches = [...file.text.matchAll(VERSION_FIELD)].filter(({ index }) => {
    const line = lineNumberAt(file, index);
    return field.line <= line && line <= field.endLine;
  });
  // Of several under `metadata`, the others are nested deeper.
  const columnOf = ({ index }: RegExpExecArray) => index - file.text.lastIndexOf('\n', index);
  const [match] = matches.sort((left, right) => columnOf(left) - columnOf(right));
  return match && { file, offset: match.index, length: match[0].length, text: match[2] ?? '' };
}

const pluginsByFolder = oncePer((view: RepositoryView) => {
  const pairs = pluginDeclarationsOf(view).flatMap((plugin) =>
    skillFoldersOf(plugin).map((folder) => ({ folder, plugin })),
  );
  const byFolder = groupBy(pairs, ({ folder }) => folder);
  // A plugin may hold a skill, or all its skills, through a link.
  const linked = [...view.folderLinks].flatMap(([link, folder]) =>
    [link, folderOf(link)]
      .flatMap((each) => byFolder.get(each) ?? [])
      .map(({ plugin }) => ({ folder, plugin })),
  );
  return groupBy([...pairs, ...linked], ({ folder }) => folder);
});

/** Claude Code's plugins that install a skill or, if there are none, those of other agents. */
function pluginsWith(view: RepositoryView, skill: string): PluginDeclaration[] {
  const plugins = [
    ...(declarationsByRoot(view).get(folderOf(skill)) ?? []),
    ...[...foldersAbove(skill)]
      .flatMap((folder) => pluginsByFolder(view).get(folder) ?? [])
      .map(({ plugin }) => plugin),
  ];
  const ofClaude = plugins.filter(({ kind }) => kind !== 'other');
  return ofClaude.length > 0 ? ofClaude : plugins;
}

/** The version that a plugin is installed as: that of `plugin.json`, or else that of its entry. */
function pluginVersionOf(view: RepositoryView, plugin: PluginDeclaration): Version | undefined {
  const nameIn = ({ fields }: PluginDeclaration) => fieldOf(fields, 'name')?.text;
  const declarations = declarationsByRoot(view).get(plugin.root) ?? [];
  const candidates = [
    ...declarations.filter(({ kind }) => kind === 'manifest'),
    ...declarations.filter(
      (each) => each.file.path === plugin.file.path && nameIn(each) === nameIn(plugin),
    ),
  ];
  for (const each of candidates) {
    const { text, offset = 0, length = 0 } = fieldOf(each.fields, 'version') ?? {};
    if (text) return { file: each.file, text, offset, length, plugin: nameIn(each) ?? '' };
  }
  return undefined;
}

function hasRisen(now: Version, before: Version): boolean {
  return (compareVersions(now.text, before.text) ?? 1) > 0;
}

function notRaised(
  now: Version,
  before: Version,
  skill: string,
  others: number,
): RepositoryObservation {
  const { file, text, plugin } = now;
  const name = quote(nameOf(folderOf(skill)) || skill);
  const changed =
    others > 0 ? `${name} and ${plural(others, 'other skill')} change` : `${name} changes`;
  const whose = plugin === undefined ? 'its version' : `the version of the plugin ${quote(plugin)}`;
  const state =
    text === before.text
      ? `is still ${quote(text)}`
      : `goes from ${quote(before.text)} to ${quote(text)}`;
  const next = nextVersion(before.text);
  const mark = /["']/.exec(file.text.charAt(now.offset))?.[0];
  // Without quotes, YAML would read `1.10` as 1.1.
  const written = mark ?? (/^\d+\.\d*0$/.test(next ?? '') ? '"' : '');
  return {
    path: file.path,
    skill,
    line: lineNumberAt(file, now.offset),
    message: `${changed}, and ${whose} ${state}. Raise it${next ? ` to ${quote(next)}` : ''}.`,
    identity: `version ${plugin ?? ''}`,
    fix: next === undefined ? undefined : replacing(file, now, written + next + written),
  };
}

function noVersion(path: string): RepositoryObservation {
  const message =
    'The skill changes, and has no version and no plugin. Add `version: "1.0.0"` under `metadata`.';
  return { path, line: 1, message, identity: 'version' };
}
