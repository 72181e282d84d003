export declare const nameReserved: import("../detector.js").Detector<{
    position: "anywhere" | "prefix";
    words?: string[] | undefined;
}>;
