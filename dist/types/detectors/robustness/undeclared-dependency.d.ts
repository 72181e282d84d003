export declare const undeclaredDependency: import("../detector.js").Detector<Record<string, never>>;
