export declare const mcpToolName: import("../detector.js").Detector<Record<string, never>>;
