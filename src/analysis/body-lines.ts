import type { CodeBlock, Passage } from '../skill/markdown/outline.js';
import type { Skill } from '../skill/skill.js';
import { rangeAt } from './lines.js';

export interface BodyLine {
  line: number;
  text: string;
  /** The code block that it is in, fences included. */
  block: CodeBlock | undefined;
}

/** The body's lines that match, as they are written: an agent expands text before any Markdown. */
export function bodyLinesWith(skill: Skill, pattern: RegExp): BodyLine[] {
  if (!pattern.test(skill.body)) return [];

  return skill.lines.flatMap((text, index) => {
    const line = index + 1;
    if (line <= skill.frontmatter.endLine || !pattern.test(text)) return [];
    return { line, text, block: rangeAt(skill.outline.codeBlocks, line) };
  });
}

/** Cuts a line at its inline code: the parts at odd indexes are code, with their backticks. */
export function splitAtCode(text: string): string[] {
  const parts: string[] = [];
  let [start, opener] = [0, ''];
  for (const { 0: run, index } of text.matchAll(/`+/g)) {
    if (opener && run !== opener) continue;
    const cut = opener ? index + run.length : index;
    parts.push(text.slice(start, cut));
    [start, opener] = [cut, opener ? '' : run];
  }
  return [...parts, text.slice(start)];
}

/** The passages with inline code that runs over a line break, which no single line shows as code. */
export function passagesWithWrappedCode({ outline, lines }: Skill): Passage[] {
  return outline.passages.filter(
    ({ line, endLine }) =>
      line < endLine &&
      lines.slice(line - 1, endLine).some((text) => splitAtCode(text).length % 2 === 0),
  );
}
