/** Paths into folders that each person arranges in their own way. */
export declare const personalFolder: import("../detector.js").Detector<{
    folders: string[];
}>;
