export declare const descriptionPhrasing: import("../detector.js").Detector<{
    unlessSpecific?: {
        leastTerms: number;
        leastTermsIfVague: number;
        leastWords: number;
        beyondName: boolean;
    } | undefined;
}>;
