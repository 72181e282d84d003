/** One term that is written both with a hyphen and without. */
export declare const termVariants: import("../detector.js").Detector<{
    leastUses: number;
}>;
