import type { GitHub } from '../source/github-client.js';
import { isOutage } from '../source/github-failure.js';

const WORKFLOW_BOT = 'github-actions[bot]';

/** The login that the token posts under. `authors` are those whose comments bear our marker. */
export async function whoAmI(github: GitHub, authors: readonly string[]): Promise<string> {
  const outages: unknown[] = [];
  const noteOutage = (error: unknown) => {
    if (isOutage(error)) outages.push(error);
    return undefined;
  };
  const { viewer } =
    (await github
      .graphql<{ viewer: { login?: string } | null }>('query Viewer { viewer { login } }')
      .catch(noteOutage)) ?? {};
  if (viewer?.login) return viewer.login;
  const wasGraphqlDown = outages.splice(0);
  // Only a person's token is answered here; an app's is refused.
  const user = await github.rest.users.getAuthenticated().catch(noteOutage);
  if (user?.data.login) return user.data.login;
  // A wrong guess would post everything twice.
  const couldBeAnApp = authors.some((login) => login.endsWith('[bot]'));
  const [doubt] = authors.includes(WORKFLOW_BOT)
    ? []
    : [...outages, ...(couldBeAnApp ? wasGraphqlDown : [])];
  if (doubt) throw doubt as Error;
  return WORKFLOW_BOT;
}

/** GraphQL may drop the `[bot]` that REST shows. A person's login never passes for a bot's. */
export function isSameLogin(fromRest: string | undefined, login: string): boolean {
  return fromRest === login || fromRest === `${login}[bot]`;
}
