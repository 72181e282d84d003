export declare const settingsOf: (rubric: import("../../../rubric/rubric.js").Rubric) => {
    approveFrom: number;
    refactorUnder: number;
    priorities: Record<"info" | "error" | "warning", string>;
    tiers: Record<"fine" | "consider" | "should" | "refactor", string>;
    efficiency: {
        name: string;
        percent: number;
    }[];
    foundations: string[];
    followUp: {
        restructure: string;
        split: string;
        review: string;
    };
    checklist: Record<string, Record<string, string[]>>;
};
export type Settings = ReturnType<typeof settingsOf>;
