import { PAGE, type GitHub } from '../source/github-client.js';
import { unlessMissing, unlessTooSlow } from '../source/github-failure.js';
import { allFinished } from '../util/promises.js';
import type { ChangedFile } from './changes.js';

interface CommitComparison {
  /** The commit that the base names now. */
  tip: string;
  /** Absent when GitHub could not compare the two, and their histories did not show it either. */
  mergeBase?: string;
  /** The first 300 changed files, when GitHub could list them. */
  files?: ChangedFile[];
}

const MOST_PAGES_OF_HISTORY = 20;

/** Finds where `head` left `base`, which is a branch or a commit. */
export async function compare(
  github: GitHub,
  base: string,
  head: string,
): Promise<CommitComparison> {
  const request = { ...github.repository, basehead: `${base}...${head}`, per_page: 1 };
  const answer = await unlessTooSlow(github.rest.repos.compareCommitsWithBasehead(request));
  if (!answer) return searchHistories(github, base, head);
  const data: { base_commit?: { sha: string } } = answer.data;
  const { merge_base_commit, files } = answer.data;
  return { tip: data.base_commit?.sha ?? base, mergeBase: merge_base_commit.sha, files };
}

/** Both histories list the newest commit first, so the first that they share is the merge base. */
async function searchHistories(
  github: GitHub,
  base: string,
  head: string,
): Promise<CommitComparison> {
  const ofBase: string[] = [];
  const ofHead: string[] = [];
  const extend = async (history: string[], sha: string, page: number) => {
    const hasEnded = history.length < (page - 1) * PAGE.per_page;
    if (hasEnded) return;
    const request = { ...github.repository, ...PAGE, sha, page };
    const answer = await unlessMissing(github.rest.repos.listCommits(request));
    history.push(...(answer?.data.map((commit) => commit.sha) ?? []));
  };
  let mergeBase: string | undefined;
  for (let page = 1; page <= MOST_PAGES_OF_HISTORY && !mergeBase; page++) {
    await allFinished([extend(ofBase, ofBase[0] ?? base, page), extend(ofHead, head, page)]);
    const inBase = new Set(ofBase);
    mergeBase = ofHead.find((sha) => inBase.has(sha));
  }
  return { tip: ofBase[0] ?? base, mergeBase };
}
