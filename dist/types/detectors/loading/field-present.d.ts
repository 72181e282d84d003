export declare const fieldPresent: import("../detector.js").Detector<{
    key: "description" | "name";
    byAgent: boolean;
}>;
