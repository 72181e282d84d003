/** GitHub answered, but not with what was asked for, or did not answer in time. */
export declare class Outage extends Error {
    name: string;
}
/** The HTTP status of a failed request. Octokit reports a lost connection as 500. */
export declare function statusOf(error: unknown): number | undefined;
/** Whether the same request could succeed later. A write that failed so may have been made. */
export declare function isOutage(error: unknown): boolean;
/** Whether the token may not do this. GitHub hides some things behind a 404. */
export declare function isRefusal(error: unknown): boolean;
/** The answer, or undefined when GitHub has no such thing. */
export declare function unlessMissing<Result>(request: Promise<Result>): Promise<Result | undefined>;
