export declare const peerConsistency: import("../detector.js").Detector<{
    leastPeers: number;
    usual: number;
    lacking: number;
}>;
