export declare const boilerplate: import("../detector.js").Detector<{
    siblings: number;
    share: number;
}>;
