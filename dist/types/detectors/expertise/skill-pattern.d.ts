export interface SkillPattern {
    /** Null when the skill follows none. */
    name: string | null;
    lines: number;
    usualLines: number | null;
    /** The traits of the pattern that the skill lacks. */
    lacks: string[];
    suitsTask: boolean;
}
export declare const skillPattern: import("../detector.js").Measure<{
    patterns: {
        name: string;
        lines: number;
        traits: {
            signal: "code" | "checks" | "steps" | "thinking" | "failures" | "commands" | "procedures" | "philosophy" | "trade-offs" | "decisions" | "edge-cases" | "examples" | "pointers" | "warnings" | "prohibitions" | "reasoned-prohibitions" | "consequential-prohibitions";
            least: number;
            most: number;
            name: string;
        }[];
        mostLines?: number | undefined;
        suits?: ("fragile" | "creative" | "review" | "other")[] | undefined;
    }[];
}, SkillPattern>;
export declare const patternDeviation: import("../detector.js").Detector<{
    patterns: {
        name: string;
        lines: number;
        traits: {
            signal: "code" | "checks" | "steps" | "thinking" | "failures" | "commands" | "procedures" | "philosophy" | "trade-offs" | "decisions" | "edge-cases" | "examples" | "pointers" | "warnings" | "prohibitions" | "reasoned-prohibitions" | "consequential-prohibitions";
            least: number;
            most: number;
            name: string;
        }[];
        mostLines?: number | undefined;
        suits?: ("fragile" | "creative" | "review" | "other")[] | undefined;
    }[];
    of: "length" | "pattern" | "traits" | "task";
    ifSectioned: number;
    longer: number;
    shorter: number;
}>;
