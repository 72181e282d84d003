export declare const specifics: import("../detector.js").Detector<{
    leastWords: number;
    wordsPerDetail: number[];
}>;
