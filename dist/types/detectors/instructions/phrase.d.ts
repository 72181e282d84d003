/** Finds the phrases of a list in the body's prose, once for each passage. */
export declare const phrase: import("../detector.js").Detector<{
    list: string;
    message: string;
    unlessAnchored: boolean;
    unless?: string | undefined;
}>;
