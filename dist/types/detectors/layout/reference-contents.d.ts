export declare const referenceContents: import("../detector.js").Detector<{
    folders: string[];
    lines: number;
    top: number;
}>;
