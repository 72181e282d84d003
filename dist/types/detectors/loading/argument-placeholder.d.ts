export declare const argumentPlaceholder: import("../detector.js").Detector<{
    place: "code" | "prose";
}>;
