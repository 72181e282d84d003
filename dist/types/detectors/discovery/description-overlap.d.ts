export declare const descriptionOverlap: import("../detector.js").Detector<{
    similarity: number;
}>;
