import { isInCode, isPastBrokenFence } from '../../analysis/checked-files.js';
import { lineFix } from '../../skill/edits.js';
import type { MarkdownFile } from '../../skill/markdown/file.js';
import { quote } from '../../util/text.js';
import { defineDetector, type Observation } from '../detector.js';
import { inCheckedFiles } from '../each-file.js';

const OPENING = /<([a-z][\w:-]{0,60})/gi;
const CLOSING_ALONE = /^ {0,3}<\/([a-z][\w:-]{0,60})> *$/im;

export const strayTag = defineDetector({
  id: 'stray-tag',
  detect: (skill) => inCheckedFiles(skill, strayTagsIn, CLOSING_ALONE),
});

function strayTagsIn(file: MarkdownFile): Observation[] {
  const opened = new Set<string>();
  return file.lines.flatMap((text, index) => {
    for (const [, name = ''] of text.matchAll(OPENING)) opened.add(name.toLowerCase());
    const line = index + 1;
    const name = CLOSING_ALONE.exec(text)?.[1]?.toLowerCase();
    if (!name || opened.has(name) || line <= file.frontmatter.endLine) return [];
    if (isInCode(file, line) || isPastBrokenFence(file, line)) return [];
    const message = `${quote(text)} closes a tag that nothing opens. Remove it.`;
    return { message, line, fix: lineFix(line, ''), cause: name };
  });
}
