import * as z from 'zod';
import { lineNumberAt } from '../../analysis/lines.js';
import { isManifest, manifestKindOf } from '../../analysis/manifests/formats.js';
import { fieldOf, parseManifest, type TextRange } from '../../analysis/manifests/parse.js';
import {
  declarationsByRoot,
  pluginDeclarationsOf,
  skillFoldersOf,
  type PluginDeclaration,
} from '../../analysis/manifests/plugins.js';
import { compareVersions, nextVersion } from '../../analysis/versions.js';
import { parseFrontmatter } from '../../skill/frontmatter.js';
import type { TextFile } from '../../skill/skill.js';
import { groupBy, oncePer } from '../../util/collections.js';
import { below, folderOf, foldersAbove, isInAgentFolder, nameOf } from '../../util/paths.js';
import { plural, quote } from '../../util/text.js';
import {
  defineRepositoryDetector,
  type RepositoryObservation,
  type RepositoryView,
} from '../repository-detector.js';
import { replacing } from './text-edits.js';

/** A version, where it is written. The range includes its quotes. */
interface Version extends TextRange {
  file: TextFile;
  text: string;
  /** The plugin's name, or nothing for a skill's own version. */
  plugin?: string;
}

/** A changed skill with a version that has not risen, or with none. */
interface Lapse {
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
  reads: ({ policies, reviewed, listed }) =>
    policies['version-bump']
      ? [
          ...reviewed,
          ...listed.filter((path) => isManifest(path) && manifestKindOf(path) !== 'codex'),
        ]
      : [],
  needsBase: true,
  isAboutChanges: true,
  detect(view, { ignoredFolders }) {
    const { base, changes = [] } = view;
    // A manifest that does not parse has its own error, and may hold the version.
    const isBroken = (file: TextFile) => manifestKindOf(file.path) && parseManifest(file).error;
    if (
      !base ||
      view.files.some((file) => isBroken(file) && changes.some(({ path }) => path === file.path))
    )
      return [];
    const earlierPaths = new Map(changes.map(({ path, previousPath }) => [path, previousPath]));
    const lapses = changedSkills(view, base, ignoredFolders).flatMap((skill) =>
      lapsesOf(view, base, skill, earlierPaths.get(skill) ?? skill),
    );
    // A plugin gets one finding, however many of its skills change.
    const placeOf = ({ skill, versions }: Lapse) =>
      versions ? `${versions.now.file.path} ${versions.now.offset}` : skill;
    return [...groupBy(lapses, placeOf).values()].flatMap((group) => {
      const others = new Set(group.map(({ skill }) => skill)).size - 1;
      return group
        .slice(0, 1)
        .map(({ skill, versions }) =>
          versions ? notRaised(versions.now, versions.before, skill, others) : noVersion(skill),
        );
    });
  },
});

function lapsesOf(
  view: RepositoryView,
  base: RepositoryView,
  skill: string,
  earlierPath: string,
): Lapse[] {
  const [own, ownBefore] = [ownVersionOf(view, skill), ownVersionOf(base, earlierPath)];
  if (own && ownBefore && hasRisen(own, ownBefore)) return [];
  const lapse = (now: Version, before: Version | undefined): Lapse[] =>
    before && !hasRisen(now, before) ? [{ skill, versions: { now, before } }] : [];

  const isGone = !filesOf(view).has(skill);
  const plugins = pluginsWith(isGone ? base : view, skill);
  const versioned = plugins.flatMap((plugin) => {
    const now = pluginVersionOf(view, plugin);
    return now ? { now, before: pluginVersionOf(base, plugin) } : [];
  });
  if (versioned.length > 0) return versioned.flatMap(({ now, before }) => lapse(now, before));
  if (own) return lapse(own, ownBefore);
  // A plugin without a version is known by its commit, and a project's own skill is not installed.
  return isGone || plugins.length > 0 || isInAgentFolder(skill) ? [] : [{ skill }];
}

const filesOf = oncePer(
  ({ files }: RepositoryView) => new Map(files.map((file) => [file.path, file])),
);

/** The skills that a change edits, adds or removes, by the paths of their SKILL.md files. */
function changedSkills(view: RepositoryView, base: RepositoryView, ignored: string[]): string[] {
  const byFolder = new Map(
    [...base.reviewed, ...view.reviewed].map((path) => [folderOf(path), path]),
  );
  const paths = (view.changes ?? []).flatMap(({ path, previousPath = path }) => [
    path,
    previousPath,
  ]);
  const renamed = new Set(view.changes?.flatMap(({ previousPath }) => previousPath ?? []));
  const skills = paths.flatMap((path) => {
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
  const { fields } = parseFrontmatter(file.text);
  const metadata = fields.get('metadata');
  const hasOwn =
    typeof metadata?.value === 'object' && metadata.value && 'version' in metadata.value;
  const field = hasOwn ? metadata : fields.get('version');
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

function noVersion(skill: string): RepositoryObservation {
  return {
    path: skill,
    line: 1,
    message:
      'The skill changes, and has no version and no plugin. Add `version: "1.0.0"` under `metadata`.',
    identity: 'version',
  };
}
