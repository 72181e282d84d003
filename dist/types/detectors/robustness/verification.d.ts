export declare const verification: import("../detector.js").Detector<{
    wordsEach: number;
    most: number;
}>;
