export declare const backslashPath: import("../detector.js").Detector<Record<string, never>>;
