export declare const descriptionTags: import("../detector.js").Detector<{
    anyBracket: boolean;
    byAgent: boolean;
}>;
export declare function hasTag(description: string): boolean;
