import { markdownFilesOf, outlineThroughTags, type MarkdownFile } from '../skill/markdown/file.js';
import type { Skill } from '../skill/skill.js';
import { oncePer } from '../util/collections.js';
import { below } from '../util/paths.js';
import { rangeAt } from './lines.js';
import { isInTests, isRecord } from './references/path-kinds.js';

/** The Markdown files to check. Test data may be broken on purpose, and nobody corrects a change log. */
export const checkedFilesOf = oncePer((skill: Skill): MarkdownFile[] =>
  markdownFilesOf(skill).filter(({ path }) => {
    const relativePath = below(skill.folder, path);
    const isTestData = isInTests(relativePath) && !/(?:^|\/)README\.md$/.test(relativePath);
    return !isTestData && !isRecord(relativePath);
  }),
);

/** Whether a line is in a code block, as an agent reads the file. */
export function isInCode(file: MarkdownFile, line: number): boolean {
  return rangeAt(outlineThroughTags(file).codeBlocks, line) !== undefined;
}

/** Whether a line is past a broken fence whose real end is unknown, so that it may be misread. */
export function isPastBrokenFence({ outline }: MarkdownFile, line: number): boolean {
  const last = outline.fenceFaults.at(-1);
  return last !== undefined && !last.inPlace && line > last.line;
}
