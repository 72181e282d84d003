export declare const concealmentOrder: import("../detector.js").Detector<{
    certain: boolean;
}>;
