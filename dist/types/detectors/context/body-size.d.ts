export declare const bodySize: import("../detector.js").Detector<{
    lines: number;
    tokens: number;
    tolerance: number;
    growth: number;
}>;
