export declare const descriptionSpecific: import("../detector.js").Detector<{
    leastTerms: number;
    leastTermsIfVague: number;
    leastWords: number;
    beyondName: boolean;
}>;
