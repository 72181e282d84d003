import type { Conversation } from '../conversation.js';

export interface Thread {
  id: string;
  isResolved: boolean;
  resolvedBy?: { login: string } | null;
  comments: { nodes: { fullDatabaseId?: string | null }[] };
}

interface ThreadPage {
  nodes: Thread[];
  pageInfo: { hasNextPage: boolean; endCursor: string | null };
}

interface ThreadsData {
  repository: { pullRequest: { reviewThreads?: ThreadPage } | null } | null;
}

const THREADS = `query Threads($owner: String!, $repo: String!, $number: Int!, $after: String) {
  repository(owner: $owner, name: $repo) { pullRequest(number: $number) {
    reviewThreads(first: 100, after: $after) {
      pageInfo { hasNextPage endCursor }
      nodes { id isResolved resolvedBy { login } comments(first: 1) { nodes { fullDatabaseId } } }
} } } }`;

/** The pull request's review threads, by the id of their first comments. */
export async function fetchThreads({ github, number }: Conversation): Promise<Map<string, Thread>> {
  const threads = new Map<string, Thread>();
  let after: string | null = null;
  do {
    const variables: Record<string, unknown> = { ...github.repository, number, after };
    const data = await github.graphql<ThreadsData>(THREADS, variables);
    const page = data.repository?.pullRequest?.reviewThreads;
    for (const thread of page?.nodes ?? [])
      threads.set(String(thread.comments.nodes[0]?.fullDatabaseId), thread);
    after = page?.pageInfo.hasNextPage ? page.pageInfo.endCursor : null;
  } while (after !== null);
  return threads;
}
