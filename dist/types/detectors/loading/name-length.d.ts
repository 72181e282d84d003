export declare const nameLength: import("../detector.js").Detector<{
    max: number;
}>;
