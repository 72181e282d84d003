export declare const descriptionCapability: import("../detector.js").Detector<Record<string, never>>;
