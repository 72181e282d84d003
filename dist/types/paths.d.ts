export declare function folderOf(path: string): string;
export declare function nameOf(path: string): string;
export declare function inFolder(folder: string, path: string): string;
export declare function isWithin(folder: string, path: string): boolean;
/** `path` relative to a folder that contains it. */
export declare function below(folder: string, path: string): string;
/** The folders above a path, nearest first, ending with the root. */
export declare function foldersAbove(path: string): Generator<string>;
export declare function isMarkdown(path: string): boolean;
