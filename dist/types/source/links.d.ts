import type { Change, Source, SourceFile } from './source.js';
export declare const BAD_LINK = "it is a symbolic link that leads nowhere inside the repository";
/**
 * The files that skills bundle through links to folders, which are checked like any others. A
 * folder that holds skills is left out, since those are scored where they stand.
 */
export declare function filesBehindLinks(files: readonly SourceFile[], folderLinks: ReadonlyMap<string, string>): SourceFile[];
/** The changes, and those that reach skills through links: no diff lists them, but agents see them. */
export declare function withLinkedChanges(changes: readonly Change[], head: Source, openBase: () => Promise<Source>): Promise<Change[]>;
