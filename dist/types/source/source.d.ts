export interface SourceFile {
    /** From the root of the source, with `/`. */
    path: string;
    size: number;
    /** Why it cannot be read, such as a link that leads out of the repository. */
    unreadable?: string;
    /** Where it really is, when a symbolic link leads to it. */
    target?: string;
}
/** Where files come from: a folder, a git ref, the GitHub API. */
export interface Source {
    files: readonly SourceFile[];
    /** Reads listed files in one batch. An outage rejects: a file is never silently left out. */
    read(paths: readonly string[]): Promise<Map<string, Uint8Array>>;
    /** Whether a file or folder is there, following links; undefined if that cannot be known. */
    exists(path: string): boolean | undefined;
}
export interface Change {
    path: string;
    status: 'added' | 'modified' | 'removed' | 'renamed';
    previousPath?: string;
}
/** The text of one file, or undefined when the source does not have it. */
export declare function readText(source: Source, path: string): Promise<string | undefined>;
/** Windows tools save UTF-16 with a byte order mark, which YAML allows. */
export declare function decodeSettingsFile(bytes: Uint8Array): string;
