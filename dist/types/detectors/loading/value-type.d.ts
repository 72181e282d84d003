export declare const valueType: import("../detector.js").Detector<{
    misread: boolean;
}>;
