export declare const auxiliaryFiles: import("../detector.js").Detector<{
    names: string[];
}>;
