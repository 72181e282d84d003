import { PAGE, type GitHub } from '../source/github-client.js';
import { isRefusal, unlessMissing } from '../source/github-failure.js';
import type { OpenCommit } from '../source/github.js';
import type { Change } from '../source/source.js';
import { changeOf, changesBetween, type ChangedFile } from './changes.js';
import { fetchPull, type Pull } from './pull.js';
import type { Target } from './target.js';

/** What a target is compared with, and whose settings judge it. */
export interface Range {
  /** The commit whose configuration applies. */
  settingsCommit: string;
  /** Absent when every skill is to be scored. */
  base?: { commit: string; changes: Change[] };
  /** The pull request as it is now. In a merge queue, the one that is being merged. */
  pull?: Pull;
  /** The files whose patches can take comments. */
  files: readonly ChangedFile[];
}

interface Comparison {
  base_commit?: { sha: string };
  merge_base_commit: { sha: string };
  files?: ChangedFile[];
}

const MOST_FILES_OF_A_PULL = 3000;
const MOST_FILES_OF_A_COMPARISON = 300;

export async function rangeOf(github: GitHub, open: OpenCommit, target: Target): Promise<Range> {
  const { head } = target;
  const compare = async (base: string): Promise<Comparison> => {
    const request = { ...github.repository, basehead: `${base}...${head}`, per_page: 1 };
    return (await github.rest.repos.compareCommitsWithBasehead(request)).data;
  };
  const baseOf = async (from: Comparison, files: readonly ChangedFile[], isWhole: boolean) => {
    const commit = from.merge_base_commit.sha;
    const listed = files.map(changeOf);
    if (isWhole) return { commit, changes: listed };
    const [before, after] = [await open(commit), await open(head)];
    return { commit, changes: changesBetween(before.entries, after.entries, listed) };
  };
  const comparedBase = (from: Comparison) =>
    baseOf(from, from.files ?? [], (from.files?.length ?? Infinity) < MOST_FILES_OF_A_COMPARISON);

  if (target.kind === 'pull') {
    const { number } = target.pull;
    const request = { ...github.repository, ...PAGE, pull_number: number };
    const files = await github.paginate(github.rest.pulls.listFiles, request);
    // The list is of whichever commit was the head, so the head is read after it.
    const pull = await fetchPull(github, number);
    const isWhole =
      pull.head === head &&
      files.length >= pull.changedFiles &&
      files.length < MOST_FILES_OF_A_PULL;
    // A merged head is part of its base branch, and a branch can be gone.
    const atTip = pull.isOpen ? await unlessMissing(compare(pull.baseBranch)) : undefined;
    const comparison = atTip ?? (await compare(pull.baseCommit));
    const settingsCommit = atTip ? (atTip.base_commit?.sha ?? pull.baseBranch) : pull.baseCommit;
    return { settingsCommit, base: await baseOf(comparison, files, isWhole), pull, files };
  }
  if (target.kind === 'queue') {
    const { base, pullNumber } = target;
    const pull = await queuedPull(github, pullNumber);
    return { settingsCommit: base, base: await comparedBase(await compare(base)), pull, files: [] };
  }
  // After a forced push, the earlier commit may be gone or unrelated.
  const comparison =
    target.kind === 'push' && target.base ? await unlessMissing(compare(target.base)) : undefined;
  return { settingsCommit: head, base: comparison && (await comparedBase(comparison)), files: [] };
}

/** It only says whether there is an override, so a token that may not read it does without. */
async function queuedPull(github: GitHub, number: number | undefined): Promise<Pull | undefined> {
  try {
    return number === undefined ? undefined : await fetchPull(github, number);
  } catch (error) {
    if (isRefusal(error)) return undefined;
    throw error;
  }
}
