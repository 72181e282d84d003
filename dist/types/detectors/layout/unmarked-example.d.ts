export declare const unmarkedExample: import("../detector.js").Detector<Record<string, never>>;
