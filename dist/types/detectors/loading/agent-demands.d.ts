export declare const agentDemands: import("../detector.js").Detector<Record<string, never>>;
