export declare const installCommand: import("../detector.js").Detector<{
    acceptStatement: boolean;
}>;
