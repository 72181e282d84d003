export declare const prohibitions: import("../detector.js").Detector<{
    wordsEach: number;
    most: number;
    withoutReason: number;
}>;
