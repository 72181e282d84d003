import type { Settings } from '../config/settings.js';
import type { ModelUsage } from '../report/behaviour/behaviour.js';
import { type Access } from './access.js';
import type { Reply, Request } from './exchange.js';
export interface ClientOptions extends Access {
    settings: Settings;
    cwd: string;
    /** Answers from the cache alone, which shows how much of a run is already done. */
    isOffline?: boolean;
}
/** Makes something of a reply, or throws a `ModelFailure`. A reply that fails is not cached. */
type Reader<Answer> = (reply: Reply) => Answer;
/** Every request of a run goes through one client, which holds the cache and the caps. */
export declare class ModelClient {
    private readonly options;
    private readonly budget;
    private readonly cache;
    private readonly limit;
    private readonly connections;
    private readonly underWay;
    constructor(options: ClientOptions);
    get usage(): ModelUsage;
    get notes(): string[];
    ask<Answer>(model: string, request: Request, read: Reader<Answer>): Promise<Answer>;
    private replyTo;
    private connectionTo;
}
export {};
