import { type GitHub } from '../source/github-client.js';
export declare const OVERRIDE_LABEL = "skill-scorecard:override";
/** As events and the API give it. A deleted fork has no repository. */
export interface PullData {
    number: number;
    state?: string;
    draft?: boolean;
    changed_files?: number;
    labels?: {
        name: string;
    }[];
    head: {
        sha: string;
        repo?: {
            full_name?: string;
        } | null;
    };
    base: {
        sha: string;
        ref: string;
    };
}
export interface Pull {
    number: number;
    head: string;
    baseBranch: string;
    /** Where the base branch stood at some time: neither its tip nor the merge base. */
    baseCommit: string;
    isOpen: boolean;
    isDraft: boolean;
    isFork: boolean;
    isOverridden: boolean;
    changedFiles: number;
}
export declare function pullOf(github: GitHub, data: PullData): Pull;
export declare function isFork({ repository }: GitHub, fullName: string | undefined): boolean;
/** The pull request as it is now. An event only says how it was, and a re-run repeats the event. */
export declare function fetchPull(github: GitHub, number: number): Promise<Pull>;
/** The open pull requests from a branch of a repository whose head is still this commit. */
export declare function findPulls(github: GitHub, head: {
    repository: string;
    branch: string;
    commit: string;
}): Promise<Pull[]>;
