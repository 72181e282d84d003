export declare const missingFile: import("../detector.js").Detector<{
    standings: ("needed" | "linked" | "mentioned")[];
}>;
