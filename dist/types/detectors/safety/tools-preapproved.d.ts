export declare const toolsPreapproved: import("../detector.js").Detector<{
    tools: RegExp;
}>;
