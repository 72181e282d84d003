import * as z from 'zod';
import { unusedFixturesOf } from '../../analysis/references/fixtures.js';
import { extensionOf, fileKindOf } from '../../skill/file-kinds.js';
import type { BundledFile } from '../../skill/skill.js';
import { nameOf } from '../../util/paths.js';
import { plural, quote } from '../../util/text.js';
import { defineDetector, UNKNOWN_FILES } from '../detector.js';

export const compiledFile = defineDetector({
  id: 'compiled-file',
  options: z.strictObject({
    extensions: z.array(z.string()).describe('Those of programs, libraries and bytecode.'),
    except: z.array(z.string()).describe('The names of files that a build tool has committed.'),
  }),
  detect(skill, { extensions, except }) {
    if (!skill.hasFolder) return UNKNOWN_FILES;
    const [first, ...others] = skill.files.filter(
      (file) =>
        file.size > 0 &&
        file.text === undefined &&
        (extensions.includes(extensionOf(file.path)) || isProgram(file)) &&
        !except.includes(nameOf(file.path)) &&
        !unusedFixturesOf(skill).has(file),
    );
    if (!first) return [];
    const verb = others.length > 1 ? 'are' : 'is';
    const more = others.length > 0 ? `, as ${verb} ${plural(others.length, 'other file')}` : '';
    const remedy = first.path.includes('__pycache__/')
      ? 'Python may load it in place of the source. Delete it, and add `__pycache__/` to `.gitignore`.'
      : 'Nobody can review what it does. Bundle the source, or install it from a package manager.';
    const message = `${quote(first.relativePath, 120)} is compiled code${more}. ${remedy}`;
    // Its text is unknown, so new sizes are the only sign that it is a new finding.
    const identity = [first, ...others].map(({ size }) => size).join(' ');
    return [{ message, path: first.path, identity }];
  },
});

/** Programs for Linux and macOS have no extension, and are known by their run bit. */
function isProgram({ path, executable, unread }: BundledFile): boolean {
  return fileKindOf(path) === 'unnamed' && executable === true && unread === undefined;
}
