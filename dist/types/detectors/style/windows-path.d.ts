/** Any path with backslashes, not only one to a file of the skill. */
export declare const windowsPath: import("../detector.js").Detector<Record<string, never>>;
