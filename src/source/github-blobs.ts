import { createHash } from 'node:crypto';
import pLimit from 'p-limit';
import type { GitHub } from './github-client.js';
import { Outage, unlessMissing } from './github-failure.js';
import type { TreeEntry } from './tree.js';
import { uniqueBy } from '../util/collections.js';

const BATCH_BLOBS = 250;
const BATCH_BYTES = 4_000_000;
/** GraphQL cuts a blob's text here. */
const LONGEST_TEXT = 512_000;
const MOST_READS_AT_ONCE = 8;

type Texts = Record<string, { text?: unknown } | null | undefined>;

/** A file of a commit. */
export interface CommitEntry extends TreeEntry {
  commit: string;
}

/** Reads blobs byte for byte: in batches through GraphQL, and what that cannot give through REST. */
export function blobReader(github: GitHub) {
  const blobs = new Map<string, Uint8Array>();
  const triedInGraphql = new Set<string>();
  const limit = pLimit(MOST_READS_AT_ONCE);
  const unread = (entries: readonly CommitEntry[]) =>
    uniqueBy(entries, ({ sha }) => sha).filter(({ sha }) => !blobs.has(sha));
  let hasGraphql = true;

  const prefetch = async (entries: readonly CommitEntry[]): Promise<void> => {
    const small = unread(entries).filter(
      ({ sha, size }) => size <= LONGEST_TEXT && !triedInGraphql.has(sha),
    );
    await limit.map([...inBatches(small)], async (batch) => {
      const texts = hasGraphql ? await readTexts(github, batch) : undefined;
      hasGraphql &&= texts !== undefined;
      for (const [index, { sha }] of batch.entries()) {
        const bytes = exactBytes(texts?.[`b${index}`]?.text, sha);
        if (bytes) blobs.set(sha, bytes);
        else triedInGraphql.add(sha);
      }
    });
  };
  const read = async (entries: readonly CommitEntry[]): Promise<Map<string, Uint8Array>> => {
    await prefetch(entries);
    // A queue for each read, so that one which fails drops no request of another.
    const queue = pLimit(MOST_READS_AT_ONCE);
    try {
      await queue.map(unread(entries), async (entry) => {
        blobs.set(entry.sha, await readBytes(github, entry));
      });
    } finally {
      queue.clearQueue();
    }
    return blobs;
  };
  return { prefetch, read };
}

/** Undefined when GraphQL is refused, down or unusable. */
async function readTexts(github: GitHub, batch: readonly TreeEntry[]): Promise<Texts | undefined> {
  const fields = batch.map(
    ({ sha }, index) => `b${index}: object(oid: ${JSON.stringify(sha)}) { ... on Blob { text } }`,
  );
  const query = `query Blobs($owner: String!, $repo: String!) {
    repository(owner: $owner, name: $repo) { ${fields.join('\n')} } }`;
  const data = await github
    .graphql<{ repository: Texts | null }>(query, github.repository)
    .catch(() => undefined);
  return data?.repository ?? undefined;
}

/** GraphQL transcodes text and may drop a byte order mark, so it is checked against the blob's id. */
function exactBytes(text: unknown, sha: string): Uint8Array | undefined {
  if (typeof text !== 'string') return undefined;
  for (const mark of ['', '\uFEFF']) {
    const bytes = Buffer.from(mark + text);
    const hash = createHash(sha.length > 40 ? 'sha256' : 'sha1');
    if (hash.update(`blob ${bytes.length}\0`).update(bytes).digest('hex') === sha) return bytes;
  }
  return undefined;
}

async function readBytes(github: GitHub, entry: CommitEntry): Promise<Uint8Array> {
  const { rest, repository } = github;
  const { data } =
    (await unlessMissing(rest.git.getBlob({ ...repository, file_sha: entry.sha }))) ??
    (await rest.repos.getContent({ ...repository, ref: entry.commit, path: entry.path }));
  const { content = '', encoding } = data as { content?: string; encoding?: string };
  const bytes = Buffer.from(content, encoding === 'utf-8' ? 'utf8' : 'base64');
  if (bytes.length < entry.size) throw new Outage(`GitHub sent only a part of ${entry.path}`);
  return bytes;
}

function* inBatches(entries: readonly TreeEntry[]): Generator<TreeEntry[]> {
  let [batch, bytes] = [[] as TreeEntry[], 0];
  for (const entry of entries) {
    batch.push(entry);
    bytes += entry.size;
    if (batch.length < BATCH_BLOBS && bytes < BATCH_BYTES) continue;
    yield batch;
    [batch, bytes] = [[], 0];
  }
  if (batch.length > 0) yield batch;
}
