export declare const mechanicalSteps: import("../detector.js").Detector<{
    leastSteps: number;
}>;
