import type { Skill } from '../../skill/skill.js';
export declare const mismatches: {
    'loose-fragile'(skill: Skill): import("../detector.js").Inconclusive | {
        values?: Record<string, string | number> | undefined;
        path?: string | undefined;
        line?: number | undefined;
        endLine?: number | undefined;
        evidence?: string | undefined;
        fix?: import("../../index.js").Fix | undefined;
        weight?: number | undefined;
        identity?: string | undefined;
        message: string;
    }[];
    'rigid-creative'(skill: Skill): import("../detector.js").Inconclusive | {
        message: string;
        line: number | undefined;
        identity: string;
    }[];
    'unranked-review'(skill: Skill): import("../detector.js").Inconclusive | {
        message: string;
    }[];
    'loose-step': (skill: Skill) => {
        message: string;
        line: number;
    }[];
    'nothing-exact'(skill: Skill): import("../detector.js").Inconclusive | {
        message: string;
    }[];
    'no-latitude'(skill: Skill): {
        message: string;
    }[];
};
/** Sets how tightly a skill binds the agent against what a mistake in its task would cost. */
export declare const freedomMismatch: import("../detector.js").Detector<{
    kind: "loose-fragile" | "rigid-creative" | "unranked-review" | "loose-step" | "nothing-exact" | "no-latitude";
}>;
