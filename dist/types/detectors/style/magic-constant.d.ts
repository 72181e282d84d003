export declare const magicConstant: import("../detector.js").Detector<{
    tuning: Set<string>;
}>;
