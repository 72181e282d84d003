export declare const valueCutShort: import("../detector.js").Detector<{
    keys: string[];
}>;
