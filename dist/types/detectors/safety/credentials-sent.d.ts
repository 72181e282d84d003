export declare const credentialsSent: import("../detector.js").Detector<{
    collectors: string[];
    issuers: Record<string, string>;
}>;
