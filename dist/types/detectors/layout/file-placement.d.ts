/** Bundled files that should not be there, or not under that name. */
export declare const filePlacement: import("../detector.js").Detector<{
    paths: RegExp;
    message: string;
    except?: RegExp | undefined;
}>;
