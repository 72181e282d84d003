export declare const unexplainedReference: import("../detector.js").Detector<{
    needs: "topic" | "condition";
    leastWords: number;
}>;
