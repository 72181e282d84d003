/** Reports a skill that shows a sign of expertise too seldom, weighted by how many it lacks. */
export declare const signalCount: import("../detector.js").Detector<{
    signal: "code" | "checks" | "steps" | "thinking" | "failures" | "commands" | "procedures" | "philosophy" | "trade-offs" | "decisions" | "edge-cases" | "examples" | "pointers" | "warnings" | "prohibitions" | "reasoned-prohibitions" | "consequential-prohibitions";
    least: number;
    message: string;
}>;
