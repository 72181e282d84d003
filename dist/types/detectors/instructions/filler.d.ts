export declare const filler: import("../detector.js").Detector<{
    dummyWords: RegExp;
    leastDummyWords: number;
    emptySentence: number;
    puffedSentence: number;
    share: number;
    shareOffTopic: number;
    leastWords: number;
    enoughWords: number;
}>;
