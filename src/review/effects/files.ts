import { isBinary, isScript, isTest } from '../../analysis/capabilities/files.js';
import type { BundledFile, Skill } from '../../skill/skill.js';
import type { Change } from '../../source/source.js';
import { oncePer } from '../../util/collections.js';
import { nameOf } from '../../util/paths.js';
import type { Effect } from './effect.js';
import { pairUp } from '../../util/pairs.js';

const byPath = oncePer(
  (changes: readonly Change[]) => new Map(changes.map((change) => [change.path, change])),
);

/** The scripts and binaries that a change adds, edits or removes. One that only moves is left out. */
export function effectsOnFiles(
  after: Skill,
  before: Skill | undefined,
  changes: readonly Change[],
): Effect[] {
  const files = programsOf(after);
  const earlier = before ? programsOf(before) : [];
  const pairs = pairUp(files, earlier, [
    { key: ({ path }) => path },
    { key: ({ relativePath }) => relativePath },
    { key: contentOf },
    { key: ({ path }) => byPath(changes).get(path)?.previousPath, earlierKey: ({ path }) => path },
    { key: ({ path }) => nameOf(path) },
  ]);
  const kept = new Set(pairs.values());
  return [
    ...files.flatMap((file) => {
      const old = pairs.get(file);
      if (!old) return isNew(file, after, changes) ? effectOf('added', file) : [];
      // The bytes of a binary are not read.
      const isEdited =
        file.text === undefined
          ? file.size !== old.size || byPath(changes).get(file.path)?.status === 'modified'
          : contentOf(file) !== contentOf(old);
      return isEdited ? effectOf('modified', file, firstDifference(file, old)) : [];
    }),
    ...earlier
      .filter((file) => !kept.has(file) && before?.files.includes(file))
      .map((file) => effectOf('removed', file)),
  ];
}

/** Tests come last, so that a list which is cut short keeps what the agent runs. */
function programsOf({ files, outsideFiles }: Skill): BundledFile[] {
  return [...files, ...outsideFiles]
    .filter((file) => isScript(file) || isBinary(file))
    .sort((left, right) => Number(isTest(left)) - Number(isTest(right)));
}

/** A script beyond the skill's folder may have been there before the skill began to run it. */
function isNew(file: BundledFile, skill: Skill, changes: readonly Change[]): boolean {
  return !skill.outsideFiles.includes(file) || byPath(changes).get(file.path)?.status === 'added';
}

/** Without blank lines and the spaces that end a line. */
const contentOf = oncePer(({ text }: BundledFile) =>
  text
    ?.split('\n')
    .flatMap((line) => line.trimEnd() || [])
    .join('\n'),
);

function firstDifference({ text = '' }: BundledFile, old: BundledFile): number {
  const [lines, earlier] = [text.trimEnd().split('\n'), old.text?.split('\n') ?? []];
  const index = lines.findIndex((line, at) => line !== earlier[at]);
  return index < 0 ? lines.length : index + 1;
}

function effectOf(change: Effect['change'], file: BundledFile, line = 1): Effect {
  const { relativePath, path } = file;
  const value = relativePath.startsWith('../') ? path : relativePath;
  return { kind: isScript(file) ? 'script' : 'binary', change, value, path, line };
}
