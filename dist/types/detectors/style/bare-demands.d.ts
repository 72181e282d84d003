export declare const bareDemands: import("../detector.js").Detector<{
    words: string[];
    least: number;
}>;
