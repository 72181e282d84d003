/** Checks that either pass with evidence or fail. The detector gives the failures. */
export declare const bestPractice: import("../detector.js").Detector<{
    check: "size" | "defaults" | "procedures" | "gotchas" | "templates" | "calibration" | "rationalizations" | "disclosure";
    lines: {
        short: number;
        long: number;
        limit: number;
    };
}>;
export interface PassEvidence {
    note: string;
    line?: number;
    quote?: string;
}
/** What shows that each check passes, by its name. One that does not pass is left out. */
export declare const passEvidence: import("../detector.js").Measure<{
    lines: {
        short: number;
        long: number;
        limit: number;
    };
}, Record<string, PassEvidence>>;
