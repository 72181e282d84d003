export declare const inlineBulk: import("../detector.js").Detector<{
    codeLines: number;
    tableRows: number;
}>;
