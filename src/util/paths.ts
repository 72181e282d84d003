import { attempt } from './errors.js';

// Paths inside a source use `/`, and the root is the empty string.

export function folderOf(path: string): string {
  return path.slice(0, Math.max(0, path.lastIndexOf('/')));
}

export function nameOf(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

export function inFolder(folder: string, path: string): string {
  return folder ? `${folder}/${path}` : path;
}

export function isWithin(folder: string, path: string): boolean {
  return folder === '' || path === folder || path.startsWith(`${folder}/`);
}

/** `path` relative to a folder that contains it. */
export function below(folder: string, path: string): string {
  return folder ? path.slice(folder.length + 1) : path;
}

/** The folders above a path, nearest first, ending with the root. */
export function* foldersAbove(path: string): Generator<string> {
  for (let folder = path; folder !== '';) yield (folder = folderOf(folder));
}

/** Every folder that holds one of the paths, at any depth. */
export function foldersOf(paths: readonly string[]): Set<string> {
  return new Set(paths.flatMap((path) => [...foldersAbove(path)]));
}

export function isMarkdown(path: string): boolean {
  return /\.(?:md|markdown|mdx)$/i.test(path);
}

export const SKILL_FILE = 'SKILL.md';

/** Whether a file has a skill's name, in any case. */
export function isSkillFile(path: string): boolean {
  return nameOf(path).toLowerCase() === SKILL_FILE.toLowerCase();
}

/** Whether a folder is named as those that agents look in: `skills`, or `.opencode/skill`. */
export function isSkillsFolder(path: string): boolean {
  return /(?:^|\/)(?:skills|\.[^/]+\/skill)$/i.test(path);
}

/** Whether a path is under a hidden folder such as `.claude`, where a project keeps its own skills. */
export function isInAgentFolder(path: string): boolean {
  return /(?:^|\/)\.[^/]+\/skills?\//.test(path);
}

/** A link's target without its `%` escapes. One that is not validly escaped stays as it is. */
export function decoded(target: string): string {
  return attempt(() => decodeURIComponent(target)) ?? target;
}
