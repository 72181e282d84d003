/** Finds the phrases of a list where nothing exact stands with them or is introduced by them. */
export declare const unbackedPhrase: import("../detector.js").Detector<{
    list: string;
    message: string;
}>;
