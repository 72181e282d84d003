export declare const fileName: import("../detector.js").Detector<Record<string, never>>;
