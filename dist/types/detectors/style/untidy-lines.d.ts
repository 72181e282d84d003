export declare const trailingWhitespace: import("../detector.js").Detector<Record<string, never>>;
export declare const mixedBullets: import("../detector.js").Detector<Record<string, never>>;
