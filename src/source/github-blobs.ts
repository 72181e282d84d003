import { createHash } from 'node:crypto';
import pLimit from 'p-limit';
import type { GitHub } from './github-client.js';
import { Outage, unlessMissing } from './github-failure.js';
import type { ReadBlobs, TreeEntry } from './tree.js';

const BATCH_BLOBS = 250;
const BATCH_BYTES = 4_000_000;
/** GraphQL cuts a blob's text here. */
const LONGEST_TEXT = 512_000;
const MOST_READS_AT_ONCE = 8;

type Texts = Record<string, { text?: unknown } | null | undefined>;

/** Reads blobs in few requests and byte for byte. What one commit has read, the others share. */
export function blobReader(github: GitHub): (commit: string) => ReadBlobs {
  const blobs = new Map<string, Uint8Array>();
  const limit = pLimit(MOST_READS_AT_ONCE);
  const unread = (entries: readonly TreeEntry[]) =>
    [...new Map(entries.map((each) => [each.sha, each])).values()].filter(
      ({ sha }) => !blobs.has(sha),
    );
  let hasGraphql = true;

  return (commit) => async (entries) => {
    const small = unread(entries).filter(({ size }) => size <= LONGEST_TEXT);
    for (const batch of inBatches(small)) {
      if (!hasGraphql) break;
      const texts = await readTexts(github, batch);
      hasGraphql = texts !== undefined;
      for (const [index, { sha }] of batch.entries()) {
        const bytes = exactBytes(texts?.[`b${index}`]?.text, sha);
        if (bytes) blobs.set(sha, bytes);
      }
    }
    try {
      await limit.map(unread(entries), async (entry) => {
        blobs.set(entry.sha, await readBytes(github, commit, entry));
      });
    } finally {
      limit.clearQueue();
    }
    return blobs;
  };
}

/** Undefined when GraphQL is refused or makes no sense. REST then does the work. */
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

/** GraphQL transcodes text and may drop a byte order mark, so only the blob's id can vouch for it. */
function exactBytes(text: unknown, sha: string): Uint8Array | undefined {
  if (typeof text !== 'string') return undefined;
  for (const mark of ['', '\uFEFF']) {
    const bytes = Buffer.from(mark + text);
    const hash = createHash(sha.length > 40 ? 'sha256' : 'sha1');
    if (hash.update(`blob ${bytes.length}\0`).update(bytes).digest('hex') === sha) return bytes;
  }
  return undefined;
}

async function readBytes(github: GitHub, ref: string, entry: TreeEntry): Promise<Uint8Array> {
  const { rest, repository } = github;
  const { data } =
    (await unlessMissing(rest.git.getBlob({ ...repository, file_sha: entry.sha }))) ??
    (await rest.repos.getContent({ ...repository, ref, path: entry.path }));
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
