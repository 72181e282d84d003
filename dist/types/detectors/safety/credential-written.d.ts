export declare const credentialWritten: import("../detector.js").Detector<{
    certain: boolean;
}>;
