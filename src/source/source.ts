import { decodeText } from '../util/decode.js';

/** Why a source lists something that cannot be read. A folder that was not entered is listed as a file. */
export const UNREADABLE = {
  closed: 'it is a folder that cannot be read',
  dangling: 'it is a symbolic link that leads nowhere',
  outside: 'it is a symbolic link that leads out of the repository',
  outsideSkill: 'it is a symbolic link to a skill outside the repository',
  submodule: 'its files are in a submodule, which is not reviewed',
};

export interface SourceFile {
  /** From the root of the source, with `/`. */
  path: string;
  size: number;
  /** Whether it has the run bit. Absent where that cannot be known. */
  executable?: boolean;
  /** Why it cannot be read, such as a link that leads out of the repository. */
  unreadable?: string;
  /** Where it really is, when a symbolic link leads to it. */
  target?: string;
}

/** Where files come from: a folder, a git ref, the GitHub API. */
export interface Source {
  files: readonly SourceFile[];
  /** The path of every file in the repository, from a source whose `files` are only a part of it. */
  allPaths?(): readonly string[];
  /** The symbolic links to folders, each with the path at which that folder's files are listed. */
  folderLinks?: ReadonlyMap<string, string>;
  /** Whether files may have CRLF where the repository has LF, as git checks them out on Windows. */
  convertsLineEndings?: boolean;
  /** A file that `files` lacks because it is behind a link or in another folder. `read` takes it too. */
  find?(path: string): SourceFile | undefined;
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

/** The paths that a change touches: both of them, for a rename. */
export function pathsOf({ path, previousPath }: Change): string[] {
  return previousPath === undefined ? [path] : [path, previousPath];
}

/** The paths that changes remove a file from, or move one away from. */
export function pathsLeftBy(changes: readonly Change[]): string[] {
  return changes.flatMap(({ status, path, previousPath }) =>
    status === 'removed' ? path : (previousPath ?? []),
  );
}

/** The text of one file, or undefined when the source does not have it. */
export async function readText(source: Source, path: string): Promise<string | undefined> {
  const wanted = path.replace(/^\.\//, '');
  const file = source.files.find((each) => each.path === wanted);
  if (!file || file.unreadable) return undefined;
  const bytes = (await source.read([wanted])).get(wanted);
  return bytes && decodeText(bytes);
}
