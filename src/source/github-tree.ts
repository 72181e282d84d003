import pLimit from 'p-limit';
import { memoised } from '../util/collections.js';
import { allFinished } from '../util/promises.js';
import { inFolder } from '../util/paths.js';
import type { GitHub } from './github-client.js';
import { LastingOutage, Outage, unlessMissing } from './github-failure.js';
import { LINK, SUBMODULE, type TreeEntry } from './tree.js';

const FOLDER = '040000';
const MODES: Record<string, string> = { dir: FOLDER, symlink: LINK, submodule: SUBMODULE };
const MOST_LISTED_AT_ONCE = 8;
const MOST_LISTED_BY_CONTENTS = 1000;

interface Listed {
  path: string;
  sha: string;
  type: string;
  mode?: string;
  size?: number;
}

/** Lists every file of a commit. Each tree is fetched once, however many commits share it. */
export function treeLister(github: GitHub): (commit: string) => Promise<TreeEntry[]> {
  const queue = pLimit(MOST_LISTED_AT_ONCE);
  // Once GitHub has stopped answering, the folders still in the queue do not each wait for it.
  let outage: LastingOutage | undefined;
  const limit = <Answer>(request: () => Promise<Answer>) =>
    queue(async () => {
      if (outage) throw outage;
      return request().catch((error: unknown) => {
        if (error instanceof LastingOutage) outage = error;
        throw error;
      });
    });
  const get = (sha: string, options = {}) =>
    limit(() => github.rest.git.getTree({ ...github.repository, tree_sha: sha, ...options }));

  const fetchTree = async (sha: string): Promise<TreeEntry[]> => {
    const whole = (await get(sha, { recursive: '1' })).data;
    if (!whole.truncated) return whole.tree.map(entryOf).filter(({ mode }) => mode !== FOLDER);
    const top = (await get(sha)).data;
    if (top.truncated) throw new Outage(`GitHub cannot list all the files of the tree ${sha}`);
    return expand(top.tree.map(entryOf), async (folder) =>
      (await list(folder.sha)).map((each) => ({ ...each, path: inFolder(folder.path, each.path) })),
    );
  };
  const list = memoised(fetchTree);

  // For a server or proxy that does not offer git's trees.
  const listContents = async (ref: string, path: string): Promise<TreeEntry[]> => {
    const request = { ...github.repository, ref, path };
    const { data } = await limit(() => github.rest.repos.getContent(request));
    if (!Array.isArray(data) || data.length >= MOST_LISTED_BY_CONTENTS) {
      throw new Outage(`GitHub cannot list all the files in "${path}"`);
    }
    return expand(data.map(entryOf), (folder) => listContents(ref, folder.path));
  };
  return async (commit) => (await unlessMissing(list(commit))) ?? (await listContents(commit, ''));
}

async function expand(
  entries: readonly TreeEntry[],
  open: (folder: TreeEntry) => Promise<TreeEntry[]>,
): Promise<TreeEntry[]> {
  const parts = await allFinished(
    entries.map(async (entry) => (entry.mode === FOLDER ? open(entry) : [entry])),
  );
  return parts.flat();
}

// A file of unknown size must not pass for an empty one, which is never read.
function entryOf({ path, sha, type, mode, size = 1 }: Listed): TreeEntry {
  return { path, sha, size, mode: type === 'tree' ? FOLDER : (mode ?? MODES[type] ?? '') };
}
