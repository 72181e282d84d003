import { PAGE, type GitHub } from '../source/github-client.js';
import { isOutage } from '../source/github-failure.js';
import { once } from '../util/collections.js';
import type { PostKind, Marker, Markers } from './markers.js';

const WORKFLOW_BOT = 'github-actions[bot]';

interface Posted {
  id: number;
  node_id?: string;
  body?: string | null;
  user?: { login: string } | null;
  html_url?: string;
  /** Null once an inline comment is outdated. */
  line?: number | null;
  start_line?: number | null;
  original_line?: number | null;
  path?: string;
}

/** Something that this use of the action posted. Its body is without the marker. */
export interface OwnPost extends Posted {
  body: string;
  marker: Marker;
}

/** The posts on one pull request, as one use of the action sees them. */
export class Conversation {
  /** Who the token is. Call it early, so that `list` need not wait for the answer afterwards. */
  readonly viewer = once(() => askLogin(fetchViewer(this.github)));
  private readonly user = once(() => askLogin(fetchUser(this.github)));

  constructor(
    readonly github: GitHub,
    readonly number: number,
    readonly markers: Markers,
  ) {}

  /** Fetches our posts of one kind, oldest first. */
  async list(kind: PostKind): Promise<OwnPost[]> {
    const marked = (await this.fetchAll(kind)).flatMap((posted) => {
      const read = this.markers.read(kind, posted.body);
      return read ? [{ ...posted, ...read }] : [];
    });
    if (marked.length === 0) return [];
    const authors = marked.flatMap(({ user }) => user?.login ?? []);
    const viewer = await this.viewer();
    const login = viewer.login ?? loginWithoutGraphql(viewer, await this.user(), authors);
    return marked.filter(({ user }) => isSameLogin(user?.login, login));
  }

  private fetchAll(kind: PostKind): Promise<Posted[]> {
    const { rest, repository, paginate } = this.github;
    const page = { ...repository, ...PAGE };
    if (kind === 'scorecard')
      return paginate(rest.issues.listComments, { ...page, issue_number: this.number });
    const ofPull = { ...page, pull_number: this.number };
    if (kind === 'review') return paginate(rest.pulls.listReviews, ofPull);
    return paginate(rest.pulls.listReviewComments, ofPull);
  }
}

/** GraphQL may drop the `[bot]` that REST shows. A person's login never matches a bot's. */
export function isSameLogin(fromRest: string | undefined, login: string): boolean {
  return fromRest === login || fromRest === `${login}[bot]`;
}

interface LoginAnswer {
  login?: string;
  outage?: Error;
}

async function askLogin(request: Promise<string | undefined>): Promise<LoginAnswer> {
  try {
    return { login: await request };
  } catch (error) {
    return isOutage(error) ? { outage: error as Error } : {};
  }
}

async function fetchViewer(github: GitHub): Promise<string | undefined> {
  const query = 'query Viewer { viewer { login } }';
  return (await github.graphql<{ viewer: { login?: string } | null }>(query)).viewer?.login;
}

/** Only a person's token is answered here. An app's is refused. */
async function fetchUser(github: GitHub): Promise<string> {
  return (await github.rest.users.getAuthenticated()).data.login;
}

/**
 * Assumes the workflow's own token, unless an outage may have hidden that it belongs to one of
 * `authors`, who wrote the posts with our marker. A wrong guess would post everything twice.
 */
function loginWithoutGraphql(viewer: LoginAnswer, user: LoginAnswer, authors: string[]): string {
  if (user.login) return user.login;
  const couldBeAnApp = authors.some((login) => login.endsWith('[bot]'));
  const outage = user.outage ?? (couldBeAnApp ? viewer.outage : undefined);
  if (outage && !authors.includes(WORKFLOW_BOT)) throw outage;
  return WORKFLOW_BOT;
}
