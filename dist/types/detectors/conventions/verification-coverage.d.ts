export declare const verificationCoverage: import("../detector.js").Detector<{
    most: number;
    points: number;
    stepsEach?: number | undefined;
}>;
