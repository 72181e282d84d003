export declare const failureModes: import("../detector.js").Detector<{
    wordsEach: number;
    most: number;
}>;
