export declare const examples: import("../detector.js").Detector<{
    wordsEach: number;
    most: number;
}>;
