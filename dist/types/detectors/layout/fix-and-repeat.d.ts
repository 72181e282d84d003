export declare const fixAndRepeat: import("../detector.js").Detector<Record<string, never>>;
