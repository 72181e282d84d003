/** Counts the terms that could tell a skill from its neighbours, in a bare list of symptoms too. */
export declare const broadDescription: import("../detector.js").Detector<{
    leastTerms: number;
}>;
