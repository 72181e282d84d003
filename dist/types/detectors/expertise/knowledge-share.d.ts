export declare const knowledgeShare: import("../detector.js").Detector<{
    kind: "expert" | "activation" | "redundant";
    limit: number;
    weight: number;
    step: number;
}>;
