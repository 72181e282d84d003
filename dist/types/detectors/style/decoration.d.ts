export declare const decorativeEmoji: import("../detector.js").Detector<{
    marks: string;
}>;
export declare const emphasisOveruse: import("../detector.js").Detector<{
    share: number;
    leastLines: number;
}>;
