import type { EnricherRequest, ModelEnricher } from './enricher.js';
/** The judge and the behavioural runs of one review, on one client. */
export declare function openSession(request: EnricherRequest, models: readonly string[]): ModelEnricher;
