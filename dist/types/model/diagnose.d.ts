import { ModelFailure } from './failure.js';
/** What a failed request means, and what to do about it. `mask` hides the key in quoted text. */
export declare function diagnose(error: unknown, mask: (text: string) => string): ModelFailure;
