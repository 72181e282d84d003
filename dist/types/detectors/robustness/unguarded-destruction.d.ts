export declare const unguardedDestruction: import("../detector.js").Detector<{
    commands: RegExp;
    harmless: RegExp;
}>;
