import { unusedFixturesOf } from '../../analysis/references/fixtures.js';
import { followedIn } from '../../analysis/references/followed.js';
import { isForTheAgent } from '../../analysis/references/path-kinds.js';
import { fileKindOf, isMinified } from '../../skill/file-kinds.js';
import type { BundledFile } from '../../skill/skill.js';
import { UNREADABLE } from '../../source/source.js';
import { nameOf } from '../../util/paths.js';
import { quote } from '../../util/text.js';
import { defineDetector } from '../detector.js';

export const unreadFile = defineDetector({
  id: 'unread-file',
  detect(skill) {
    const files = [...skill.files, ...skill.outsideFiles].filter(({ text }) => text === undefined);
    if (files.length === 0) return [];
    const used = new Set(followedIn(skill.text).map(({ target }) => nameOf(target)));
    // Whatever the skill runs is a script, under any name, unless it is a compiled program.
    const isUsed = ({ path, unread }: BundledFile) =>
      used.has(nameOf(path)) && (unread !== undefined || fileKindOf(path) !== 'unnamed');
    const isAuxiliary = (file: BundledFile) =>
      unusedFixturesOf(skill).has(file) ||
      isMinified(file.path) ||
      (/\.md$/i.test(file.path) && !isForTheAgent(nameOf(file.path)));
    // Nothing hides behind a dead link, and a submodule is reviewed in its own repository.
    return files
      .filter((file) => file.unread !== UNREADABLE.dangling && file.unread !== UNREADABLE.submodule)
      .filter((file) => isUsed(file) || (file.mayInstruct && !isAuxiliary(file)))
      .map(({ path, relativePath, size, unread = 'it is not a text file' }) => ({
        message: `${quote(relativePath, 120)} was not checked, because ${unread}.`,
        path,
        // Its text is unknown, so a new size is the only sign that it is a new finding.
        identity: `${size} bytes`,
        values: { file: relativePath },
      }));
  },
});
