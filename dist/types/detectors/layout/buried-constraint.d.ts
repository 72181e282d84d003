export declare const buriedConstraint: import("../detector.js").Detector<Record<string, never>>;
