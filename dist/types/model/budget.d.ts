import type { Settings } from '../config/settings.js';
import type { ModelUsage } from '../report/behaviour/behaviour.js';
/** Counts a run's calls and tokens, and refuses the request that would pass a cap. */
export declare class Budget {
    private readonly caps;
    readonly usage: ModelUsage;
    private reserved;
    constructor(caps: Pick<Settings, 'model-max-calls' | 'model-max-tokens'>);
    /** An answer's length is unknown beforehand, so those under way may pass the cap on tokens. */
    spend<Result>(inputTokens: number, request: () => Promise<Result>): Promise<Result>;
    record(inputTokens: number, outputTokens: number): void;
}
