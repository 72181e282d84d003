export declare const repeatedParagraph: import("../detector.js").Detector<{
    leastWords: number;
}>;
