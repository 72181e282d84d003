export declare const nameVague: import("../detector.js").Detector<{
    words: Set<string>;
}>;
export declare const nameVerbFirst: import("../detector.js").Detector<{
    verbs: Set<string>;
    nouns: Set<string>;
}>;
