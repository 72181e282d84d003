export declare const bodyPresent: import("../detector.js").Detector<Record<string, never>>;
