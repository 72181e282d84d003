import { extensionOf, fileKindOf, isMedia, isMinified } from '../../skill/file-kinds.js';
import { hasText, type BundledFile, type Skill, type TextFile } from '../../skill/skill.js';
import { oncePer } from '../../util/collections.js';
import { isMarkdown, nameOf } from '../../util/paths.js';
import { isForTheAgent, isInTests } from '../references/path-kinds.js';
import { capabilityRules } from './vocabulary.js';

export function isScript({ path, relativePath, text, size }: BundledFile): boolean {
  if (size === 0 || path.endsWith('.d.ts')) return false;
  if (fileKindOf(path) === 'script' || text?.startsWith('#!')) return true;
  const { programs, programFolders } = capabilityRules().files;
  const folders = relativePath.split('/').slice(0, -1);
  return programs.test(extensionOf(path)) && folders.some((name) => programFolders.test(name));
}

/** A file that a reviewer cannot read and that is no picture, sound or font. */
export function isBinary(file: BundledFile): boolean {
  const { path, text, unread, size } = file;
  const isOpaque = fileKindOf(path) === 'binary' || (text === undefined && !unread);

  return size > 0 && isOpaque && !isScript(file) && !isMedia(path) && nameOf(path) !== '.DS_Store';
}

export function isTest({ relativePath }: Pick<BundledFile, 'relativePath'>): boolean {
  return isInTests(relativePath) || capabilityRules().files.tests.test(nameOf(relativePath));
}

/**
 * The files that say what the agent does: the SKILL.md, then scripts and data, then documents. A
 * README or a test counts only when the SKILL.md names it.
 */
export const workingFilesOf = oncePer((skill: Skill): TextFile[] => {
  const isAuxiliary = (file: BundledFile) =>
    isTest(file) || (isMarkdown(file.path) && !isForTheAgent(file.relativePath));
  const bundled = skill.files.filter(
    (file) =>
      !isMinified(file.path) && (!isAuxiliary(file) || skill.text.includes(file.relativePath)),
  );
  const shared = skill.outsideFiles.filter(
    ({ path, relativePath }) =>
      !capabilityRules().files.projectDocuments.test(path) || skill.text.includes(relativePath),
  );
  const files = [...bundled, ...shared].filter(hasText);
  return [
    skill,
    ...files.filter(({ path }) => !isMarkdown(path)),
    ...files.filter(({ path }) => isMarkdown(path)),
  ];
});
