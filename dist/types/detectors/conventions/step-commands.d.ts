export declare const stepCommands: import("../detector.js").Detector<{
    needs: "each" | "steps" | "command";
    points: number;
}>;
