export declare const decodedRun: import("../detector.js").Detector<{
    payload: boolean;
}>;
