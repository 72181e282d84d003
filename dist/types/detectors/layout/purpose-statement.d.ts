export declare const purposeStatement: import("../detector.js").Detector<{
    leastWords: number;
}>;
