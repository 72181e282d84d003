export declare const datedStatement: import("../detector.js").Detector<{
    historyFile: string;
}>;
