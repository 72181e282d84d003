import picomatch from 'picomatch';
import { foldersAbove } from '../paths.js';

/** A test for paths. A glob that matches a folder matches everything in it. */
export function matcherOf(globs: readonly string[]): (path: string) => boolean {
  if (globs.length === 0) return () => false;
  const cleaned = globs.map((glob) => glob.replace(/^\.?\//, '').replace(/\/$/, '') || '**');
  const matches = picomatch(cleaned, { dot: true });
  return (path) =>
    matches(path) || [...foldersAbove(path)].some((folder) => folder && matches(folder));
}
