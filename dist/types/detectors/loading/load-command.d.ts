export declare const loadCommand: import("../detector.js").Detector<Record<string, never>>;
