export declare const keyMisspelt: import("../detector.js").Detector<{
    lost: boolean;
}>;
