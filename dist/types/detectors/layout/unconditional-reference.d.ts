/** References with no condition in their own words, nor from the table, list or step they are in. */
export declare const unconditionalReference: import("../detector.js").Detector<{
    leastWords: number;
}>;
