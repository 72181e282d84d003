export declare const overrideOrder: import("../detector.js").Detector<{
    certain: boolean;
}>;
