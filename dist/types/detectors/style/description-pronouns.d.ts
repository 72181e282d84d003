export declare const descriptionPronouns: import("../detector.js").Detector<Record<string, never>>;
