export declare const vagueAction: import("../detector.js").Detector<Record<string, never>>;
