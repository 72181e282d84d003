export declare const singleTask: import("../detector.js").Detector<Record<string, never>>;
