import type { Detector, Measure } from './detector.js';
export declare const detectors: Map<string, Detector<unknown>>;
export declare const measures: Map<string, Measure<unknown, unknown>>;
