/** A section of some kind, under any of its usual titles, with something particular in it. */
export declare const titledSection: import("../detector.js").Detector<{
    lists: string[];
    title: string;
    content: string;
}>;
