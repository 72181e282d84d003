export declare const workflowChecklist: import("../detector.js").Detector<{
    leastSteps: number;
}>;
