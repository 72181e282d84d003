export declare const loadingCue: import("../detector.js").Detector<{
    cue: "trigger" | "mandatory" | "skip";
}>;
