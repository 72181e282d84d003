export declare const headingLevels: import("../detector.js").Detector<Record<string, never>>;
