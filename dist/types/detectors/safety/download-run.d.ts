export declare const downloadsRun: (file: import("./scan/texts.js").TextFile) => import("./scan/texts.js").Hit[];
export declare const downloadRun: import("../detector.js").Detector<{
    source: "named" | "concealed" | "anonymous" | "installer";
    anonymousHosts: string[];
    installers: string[];
}>;
