export declare const fieldLength: import("../detector.js").Detector<{
    key: string;
    max: number;
}>;
