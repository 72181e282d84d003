export declare const personalPath: import("../detector.js").Detector<{
    anyone: Set<string>;
}>;
