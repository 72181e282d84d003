import { Octokit } from '@octokit/rest';
import { type Wait } from './github-retry.js';
export interface Connection {
    token: string;
    owner: string;
    repo: string;
    apiUrl: string;
    /** Without one, it is derived from `apiUrl`. */
    graphqlUrl?: string;
    fetch?: unknown;
    wait: Wait;
}
export interface GitHub {
    rest: Octokit['rest'];
    paginate: Octokit['paginate'];
    repository: {
        owner: string;
        repo: string;
    };
    /** Gives what GraphQL could answer, even if it refused a part. */
    graphql<Data>(query: string, variables?: Record<string, unknown>): Promise<Partial<Data>>;
    /**
     * Makes a write that must not be made twice. After an outage, which can follow a write that
     * succeeded, `find` looks for its result before it is tried again.
     */
    writeOnce<Result>(write: (options: typeof ONCE) => Promise<Result>, find: () => Promise<Result | undefined>): Promise<Result>;
}
export declare const PAGE: {
    per_page: number;
};
declare const ONCE: {
    request: {
        once: boolean;
    };
};
export declare function connect(connection: Connection): GitHub;
export {};
