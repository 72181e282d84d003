export declare const numberedProcedure: import("../detector.js").Detector<{
    leastSteps: number;
}>;
