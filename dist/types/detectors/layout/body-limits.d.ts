export declare const bodyLimits: import("../detector.js").Detector<{
    lines: number;
    words: number;
    characters: number;
}>;
