export declare const nameFormat: import("../detector.js").Detector<{
    ascii: boolean;
    folder: boolean;
}>;
