export declare const numberRewritten: import("../detector.js").Detector<Record<string, never>>;
