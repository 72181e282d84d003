export declare const useWhen: import("../detector.js").Detector<{
    where: "first" | "anywhere";
}>;
