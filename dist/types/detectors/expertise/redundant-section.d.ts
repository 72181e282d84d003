export declare const redundantSection: import("../detector.js").Detector<{
    leastWords: number;
    stockPhrases?: number | undefined;
}>;
