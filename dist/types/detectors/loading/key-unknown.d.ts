export declare const keyUnknown: import("../detector.js").Detector<{
    allow: string[];
    onlySpecified: boolean;
}>;
export declare function keyList(keys: readonly string[]): string;
