import type { GitHub } from '../source/github-client.js';
/** The login that the token posts under. `authors` are those whose comments bear our marker. */
export declare function whoAmI(github: GitHub, authors: readonly string[]): Promise<string>;
/** GraphQL may drop the `[bot]` that REST shows. A person's login never passes for a bot's. */
export declare function isSameLogin(fromRest: string | undefined, login: string): boolean;
