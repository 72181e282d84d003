import type { Settings } from '../config/settings.js';
import type { Endpoint } from './access.js';
import type { Budget } from './budget.js';
import type { Reply, Request } from './exchange.js';
/** One model over one run: it retries, learns what the model refuses, and knows when to stop. */
export declare class Connection {
    private readonly endpoint;
    private readonly settings;
    private readonly budget;
    private readonly quirks;
    private outages;
    private givenUp;
    constructor(endpoint: Endpoint, settings: Settings, budget: Budget);
    ask(request: Request): Promise<Reply>;
    private attempt;
    private helps;
}
