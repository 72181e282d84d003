import { oncePer } from '../../collections.js';
import type { CodeBlock, Section } from '../../skill/markdown/outline.js';
import type { Skill } from '../../skill/skill.js';
import { firstLineOfCode } from './references.js';

/** A line of a code block, or a piece of inline code. */
export interface CodeLine {
  text: string;
  line: number;
  section: Section;
  /** Absent for inline code. */
  block?: CodeBlock;
}

export const codeLinesOf = oncePer((skill: Skill): CodeLine[] => [
  ...skill.outline.inlineCodes.map(({ value, line, passage }) => ({
    text: value,
    line,
    section: passage.section,
  })),
  ...skill.outline.codeBlocks.flatMap((block) => {
    const first = firstLineOfCode(skill, block);
    return block.code
      .split('\n')
      .map((text, index) => ({ text, line: first + index, section: block.section, block }));
  }),
]);
