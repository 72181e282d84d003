export declare const longParagraph: import("../detector.js").Detector<{
    words: number;
}>;
