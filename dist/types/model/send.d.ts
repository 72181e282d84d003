import type { Endpoint } from './access.js';
import type { Reply, Request } from './exchange.js';
import { type Quirk } from './failure.js';
interface Sending {
    endpoint: Endpoint;
    quirks: ReadonlySet<Quirk>;
    maxOutputTokens: number;
    timeoutSeconds: number;
    /** Told of the tokens even when the answer is of no use. */
    onUsage: (inputTokens: number, outputTokens: number) => void;
}
/** Makes exactly one request. Anything but a complete answer is a `ModelFailure`. */
export declare function send(request: Request, sending: Sending): Promise<Reply>;
/** About how many tokens a request's text holds. */
export declare function sizeOf({ system, preamble, prompt, history }: Request): number;
export {};
