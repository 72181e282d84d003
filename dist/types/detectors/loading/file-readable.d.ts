export declare const fileReadable: import("../detector.js").Detector<Record<string, never>>;
