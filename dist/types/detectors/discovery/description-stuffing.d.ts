export declare const descriptionStuffing: import("../detector.js").Detector<{
    mostWords: number;
}>;
