import { Outage } from './github-failure.js';
export type Wait = (seconds: number) => Promise<void>;
/** Seconds before each further try after an outage. */
export declare const BACKOFF: number[];
export interface Answer {
    status: number;
    headers: Record<string, string | number | undefined>;
    data: unknown;
}
type Retry = <Result extends Answer>(send: () => Promise<Result>, isRepeatable: boolean) => Promise<Result>;
/**
 * Waits out rate limits, and repeats what is safe to repeat. Octokit's throttling plugin would
 * ignore `retry-after` on most answers, miss GraphQL on Enterprise Server, and hold every GraphQL
 * read for a second.
 */
export declare function createRetry(wait: Wait): Retry;
/** A rate limit that outlasts the run's patience. */
export declare class RateLimit extends Outage {
}
export {};
