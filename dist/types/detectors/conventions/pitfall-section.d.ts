export declare const pitfallSection: import("../detector.js").Detector<{
    needs: "section" | "specifics" | "recovery";
    least: number;
}>;
