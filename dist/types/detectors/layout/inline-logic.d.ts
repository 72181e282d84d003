/** Logic that the agent types out again on every run. */
export declare const unscriptedLogic: import("../detector.js").Detector<{
    leastLines: number;
}>;
/** A code block that repeats a script which the skill bundles. */
export declare const copiedScript: import("../detector.js").Detector<{
    leastLines: number;
    share: number;
}>;
