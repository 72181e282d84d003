export declare const unreachedDocument: import("../detector.js").Detector<{
    reach: "chained" | "orphaned";
    each: boolean;
    folders?: string[] | undefined;
}>;
