import { PAGE, type GitHub } from '../source/github-client.js';
import { isSameLogin, whoAmI } from './identity.js';
import { markersOf, type Kind, type Marker, type Markers } from './markers.js';

interface Posted {
  id: number;
  node_id?: string;
  body?: string | null;
  user?: { login: string } | null;
  html_url?: string;
  /** Null once an inline comment is outdated. */
  line?: number | null;
  start_line?: number | null;
}

/** Something that this use of the action posted. Its body is without the marker. */
export interface Own extends Posted {
  body: string;
  marker: Marker;
}

export interface Conversation {
  github: GitHub;
  number: number;
  markers: Markers;
  /** Fetches our posts of one kind, oldest first. */
  list(kind: Kind): Promise<Own[]>;
}

export function conversationOf(github: GitHub, number: number, statusName: string): Conversation {
  const { rest, repository } = github;
  const markers = markersOf(statusName);
  const ofPull = { ...repository, ...PAGE, pull_number: number };
  const fetchAll: Record<Kind, () => Promise<Posted[]>> = {
    scorecard: () =>
      github.paginate(rest.issues.listComments, { ...repository, ...PAGE, issue_number: number }),
    review: () => github.paginate(rest.pulls.listReviews, ofPull),
    finding: () => github.paginate(rest.pulls.listReviewComments, ofPull),
  };
  let me: string | undefined;
  return {
    github,
    number,
    markers,
    async list(kind) {
      const marked = (await fetchAll[kind]()).flatMap((posted) => {
        const read = markers.read(kind, posted.body);
        return read ? [{ ...posted, ...read }] : [];
      });
      if (marked.length === 0) return [];
      const authors = marked.flatMap(({ user }) => user?.login ?? []);
      const login = (me ??= await whoAmI(github, authors));
      return marked.filter(({ user }) => isSameLogin(user?.login, login));
    },
  };
}
