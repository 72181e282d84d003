export declare const frontmatterValid: import("../detector.js").Detector<{
    kinds: ("missing" | "displaced" | "unclosed" | "language" | "syntax" | "not-a-map" | "duplicate")[];
}>;
