export declare const toolNames: import("../detector.js").Detector<{
    agent: string;
    tools: Record<string, string[]>;
}>;
