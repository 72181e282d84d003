import { folderOf, foldersAbove, isSkillFile } from '../util/paths.js';
import { PAGE, type GitHub } from '../source/github-client.js';
import { unlessMissing, unlessRefused, unlessTooSlow } from '../source/github-failure.js';
import type { CommitSource } from '../source/github.js';
import { pathsOf, type Change } from '../source/source.js';
import { LINK } from '../source/tree.js';
import { once, uniqueBy } from '../util/collections.js';
import { allFinished } from '../util/promises.js';
import { changesBetween, type ChangedFile } from './changes.js';
import { compare } from './merge-base.js';
import { mergeTrees, type Trees } from './merge.js';
import { fetchPull, type Pull } from './pull.js';
import type { ActionRun } from './run.js';
import { mayHoldSettings } from './settings.js';
import type { RunTarget } from './target.js';
import type { CommitEntry } from '../source/github-blobs.js';

/** What a run scores, what that is compared with, and whose settings apply. */
export interface ReviewRange {
  /** For a pull request, the files as they will be after merging. */
  source: CommitSource;
  /** The files of `source` that are the base branch's and not the head's, with their commit. */
  fromBase: ReadonlyMap<string, string>;
  /** The commit whose settings apply. */
  settingsSource: CommitSource;
  /** Absent when every skill is to be scored. */
  base?: { commit: string; changes: Change[]; open: () => Promise<CommitSource> };
  /** The pull request when the run began. In a merge queue, the one that is being merged. */
  pull?: Pull;
  /** GitHub's list, whose patches say which lines can take comments. It is fetched on first use. */
  changedFiles(): Promise<readonly ChangedFile[]>;
}

interface Commits {
  settings: string;
  mergeBase?: string;
  /** The base branch's tip, when the head has yet to be merged with it. */
  tip?: string;
  pull?: Pull;
  files?: ChangedFile[];
}

/** Limits on what is fetched before it is known to be needed. */
const MOST_PREFETCHED = { skills: 1000, otherFiles: 200, bytesOfAFile: 100_000 };

export async function rangeOf(run: ActionRun): Promise<ReviewRange> {
  const { github, commits, runner, target } = run;
  const [ids, head] = await allFinished([commitsOf(github, target), commits.list(target.head)]);
  const [settings, mergeBase, tip] = await allFinished([
    commits.list(ids.settings),
    ids.mergeBase === undefined ? undefined : commits.list(ids.mergeBase),
    ids.tip === undefined ? undefined : commits.list(ids.tip),
  ]);
  const changedFiles = once(async () =>
    target.kind === 'pull' ? listFiles(github, target.pull.number) : (ids.files ?? []),
  );
  const trees = mergeBase && { head, mergeBase, tip: tip ?? mergeBase };

  // One round trip fetches the settings, the links and the skills, which are read one by one later.
  const exact = trees ? changesBetween(trees.mergeBase, head) : [];
  const skillFiles = trees ? filesToScore(trees, exact) : [];
  const mayRename = (['added', 'removed'] as const).every((status) =>
    exact.some((change) => change.status === status),
  );
  const [listed] = await allFinished([
    mayRename || skillFiles.length > 0 ? changedFiles() : [],
    commits.prefetch([
      ...[...settings, ...head].filter(({ path }) => mayHoldSettings(runner, path)),
      ...[...settings, ...head, ...(mergeBase ?? [])].filter(({ mode }) => mode === LINK),
      ...skillFiles,
    ]),
  ]);

  const changes = trees ? changesBetween(trees.mergeBase, head, listed) : [];
  const merged = trees && (await mergeTrees(commits, trees, changes));
  const [source, settingsSource] = await allFinished([
    commits.open(merged?.after ?? head),
    commits.open(settings),
  ]);
  const ofBase = source.entries.filter(({ commit }) => commit !== target.head);
  return {
    source,
    fromBase: new Map(ofBase.map(({ path, commit }) => [path, commit])),
    settingsSource,
    base: merged && {
      commit: ids.mergeBase ?? ids.settings,
      changes,
      open: once(() => commits.open(merged.before)),
    },
    pull: ids.pull,
    changedFiles,
  };
}

async function commitsOf(github: GitHub, target: RunTarget): Promise<Commits> {
  const { head } = target;
  if (target.kind === 'pull') return commitsOfPull(github, target.pull, head);
  if (target.kind === 'queue') {
    const { base, pullNumber } = target;
    const [{ mergeBase = base, files }, pull] = await allFinished([
      compare(github, base, head),
      // It is only read for the override label, so a token that may not read it does without.
      pullNumber === undefined ? undefined : unlessRefused(fetchPull(github, pullNumber)),
    ]);
    return { settings: base, mergeBase, files, pull };
  }
  const base = target.kind === 'push' ? target.base : undefined;
  // After a forced push, the earlier commit may be gone or unrelated.
  const comparison = base ? await unlessMissing(compare(github, base, head)) : undefined;
  return { settings: head, mergeBase: comparison?.mergeBase, files: comparison?.files };
}

async function commitsOfPull(github: GitHub, inEvent: Pull, head: string): Promise<Commits> {
  const compareWith = ({ baseBranch }: Pull) => unlessMissing(compare(github, baseBranch, head));
  const [pull, early] = await allFinished([
    fetchPull(github, inEvent.number),
    compareWith(inEvent),
  ]);
  const current = pull.baseBranch === inEvent.baseBranch ? early : await compareWith(pull);
  // A merged head is part of its base branch, and a branch can be gone.
  const { tip, mergeBase = pull.baseCommit } =
    pull.isOpen && current ? current : await compare(github, pull.baseCommit, head);
  return { settings: tip, tip, mergeBase, pull };
}

async function listFiles(github: GitHub, number: number): Promise<ChangedFile[]> {
  const request = { ...github.repository, ...PAGE, pull_number: number };
  return (await unlessTooSlow(github.paginate(github.rest.pulls.listFiles, request))) ?? [];
}

/** If the changes touch a skill: every SKILL.md, and the small files of the skills that they touch. */
function filesToScore({ head, mergeBase, tip }: Trees, changes: readonly Change[]): CommitEntry[] {
  const entries = uniqueBy([...tip, ...mergeBase, ...head], ({ sha, path }) => sha + path);
  const skills = entries.filter(({ path }) => isSkillFile(path));
  const folders = new Set(skills.map(({ path }) => folderOf(path)));
  const skillFolderOf = (path: string) =>
    [...foldersAbove(path)].find((folder) => folders.has(folder));
  const touched = new Set(changes.flatMap(pathsOf).flatMap((path) => skillFolderOf(path) ?? []));
  if (touched.size === 0) return [];
  const bundled = entries
    .filter(
      ({ path, size }) => size > 0 && size <= MOST_PREFETCHED.bytesOfAFile && !isSkillFile(path),
    )
    .filter(({ path }) => touched.has(skillFolderOf(path) ?? '/'))
    .sort((left, right) => left.size - right.size);
  return [
    ...skills.slice(0, MOST_PREFETCHED.skills),
    ...bundled.slice(0, MOST_PREFETCHED.otherFiles),
  ];
}
