export declare const nameFolder: import("../detector.js").Detector<{
    byAgent: boolean;
}>;
