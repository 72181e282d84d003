export declare const descriptionVoice: import("../detector.js").Detector<Record<string, never>>;
