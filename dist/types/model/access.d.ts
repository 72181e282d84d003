import type { Provider } from '../config/model-settings.js';
import type { Settings } from '../config/settings.js';
import { ModelFailure } from './failure.js';
export interface Access {
    settings: Pick<Settings, 'model-base-url'>;
    /** Every model of the run, the main one first. */
    models: readonly string[];
    env: Record<string, string | undefined>;
    /** The action's `model-api-key` input. */
    apiKey?: string;
    /** Whether `model-base-url` came from a flag or an input, rather than from the config file. */
    isBaseUrlGiven?: boolean;
}
export interface Endpoint {
    provider: Provider;
    modelId: string;
    baseUrl: string;
    apiKey: string | undefined;
}
export declare function addressOf(model: string, access: Access): string | undefined;
/** Where a model is asked and with which key, or why it cannot be. */
export declare function endpointOf(model: string, access: Access): Endpoint | ModelFailure;
