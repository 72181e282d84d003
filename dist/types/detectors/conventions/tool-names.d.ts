export declare const toolNames: import("../detector.js").Detector<{
    agent: string;
    tools: Map<string, string>;
}>;
