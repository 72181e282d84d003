export declare const nameDuplicate: import("../detector.js").Detector<{
    variantSimilarity: number;
}>;
