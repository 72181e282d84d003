export declare const descriptionScope: import("../detector.js").Detector<Record<string, never>>;
