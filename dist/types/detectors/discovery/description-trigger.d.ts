export declare const descriptionTrigger: import("../detector.js").Detector<{
    exemptUserOnly: boolean;
    implied?: boolean | undefined;
}>;
