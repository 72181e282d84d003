export declare const commentInstructions: import("../detector.js").Detector<{
    harmful: boolean;
}>;
