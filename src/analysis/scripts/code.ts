import { extensionOf } from '../../skill/file-kinds.js';
import { markdownOf, outlineThroughTags } from '../../skill/markdown/file.js';
import type { CodeBlock, Outline } from '../../skill/markdown/outline.js';
import type { TextFile } from '../../skill/skill.js';
import { oncePer } from '../../util/collections.js';
import { isMarkdown } from '../../util/paths.js';
import { capabilityRules } from '../capabilities/vocabulary.js';
import { firstLineOfCode } from '../commands.js';
import { languageNamed, languageOfFile, type CodeLanguage } from './languages.js';

/** A whole script or data file, or a code block of a Markdown file. */
export interface Code {
  language: CodeLanguage;
  text: string;
  /** The file that holds it, from the root. */
  path: string;
  /** The line of that file on which `text` starts. */
  firstLine: number;
  /** Absent for a whole file. */
  block?: CodeBlock;
}

/** The code of a file, in the languages that can be parsed. A block with no label counts as shell. */
export const codeIn = oncePer((file: TextFile): Code[] => {
  if (isMarkdown(file.path)) return inBlocks(file, markdownOf(file).outline, languageNamed);
  const { path, text } = file;
  const language = languageOfFile(file);
  return language && text.trim() ? [{ language, text, path, firstLine: 1 }] : [];
});

/**
 * All the code that an agent may run, whether or not it can be parsed. Unlike `codeIn`, it has the
 * blocks inside tags such as `<example>`, and reads PowerShell and the like as shell.
 */
export const programsIn = oncePer((file: TextFile): Code[] => {
  const { path, text } = file;
  const isCommands = (label: string) => capabilityRules().commandLanguages.test(label);
  const languageOf = (label: string) => (isCommands(label) ? 'shell' : languageNamed(label));
  if (isMarkdown(path)) return inBlocks(file, outlineThroughTags(markdownOf(file)), languageOf);
  return isCommands(extensionOf(path))
    ? [{ language: 'shell', text, path, firstLine: 1 }]
    : codeIn(file);
});

function inBlocks({ path }: TextFile, { codeBlocks }: Outline, languageOf: typeof languageNamed) {
  return codeBlocks.flatMap((block) => {
    const language = languageOf(block.language ?? 'shell');
    const firstLine = firstLineOfCode(block);
    return language ? { language, text: block.code, path, firstLine, block } : [];
  });
}
