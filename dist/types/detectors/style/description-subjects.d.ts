/** The body works on a type of file that the description does not name. */
export declare const descriptionFileTypes: import("../detector.js").Detector<{
    types: {
        isNamedIn: (text: string, type: string) => boolean;
        asWord: RegExp;
        asExtension: RegExp;
    };
    leastMentions: number;
    linesEach: number;
}>;
/** The description names a type of file, or a tool in backticks, that the body never comes to. */
export declare const descriptionUnbacked: import("../detector.js").Detector<{
    types: {
        isNamedIn: (text: string, type: string) => boolean;
        asWord: RegExp;
        asExtension: RegExp;
    };
}>;
