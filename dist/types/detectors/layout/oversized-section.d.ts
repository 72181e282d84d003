export declare const oversizedSection: import("../detector.js").Detector<{
    bodyLines: number;
    sectionLines: number;
}>;
