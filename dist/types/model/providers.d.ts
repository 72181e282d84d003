import type { generateText, LanguageModel } from 'ai';
import type { Endpoint } from './access.js';
import type { Quirk } from './failure.js';
interface Binding {
    model: LanguageModel;
    providerOptions?: Parameters<typeof generateText>[0]['providerOptions'];
}
/** The address and the key are always passed, so the SDK never looks for its own. */
export declare function bind(endpoint: Endpoint, quirks: ReadonlySet<Quirk>): Binding;
export {};
