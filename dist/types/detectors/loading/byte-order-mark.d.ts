export declare const byteOrderMark: import("../detector.js").Detector<Record<string, never>>;
