export declare const outputSkeleton: import("../detector.js").Detector<Record<string, never>>;
