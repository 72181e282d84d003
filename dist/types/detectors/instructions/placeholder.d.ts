export declare const placeholder: import("../detector.js").Detector<Record<string, never>>;
