export declare const fileCharacters: import("../detector.js").Detector<{
    least: number;
    most: number;
    unlessLayered: boolean;
}>;
