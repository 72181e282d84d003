export declare const repetition: import("../detector.js").Detector<{
    share: number;
    leastWords: number;
}>;
