export declare const skillKilobytes: import("../detector.js").Detector<{
    over: number;
    unlessSplit: boolean;
    savingsUnder?: number | undefined;
}>;
export declare const skillLines: import("../detector.js").Detector<{
    under: number;
}>;
