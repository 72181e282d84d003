export declare const invisibleCharacters: import("../detector.js").Detector<{
    kind: "hiding" | "in-word" | "stray";
}>;
