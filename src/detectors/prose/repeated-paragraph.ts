import * as z from 'zod';
import type { Fix } from '../../skill/edits.js';
import type { Passage } from '../../skill/markdown/outline.js';
import type { Skill } from '../../skill/skill.js';
import { defineDetector, type Observation } from '../detector.js';
import { positiveInt } from '../options.js';
import { endsInColon } from '../../analysis/lines.js';
import { hasPhrase } from '../../analysis/language/phrases.js';

export const repeatedParagraph = defineDetector({
  id: 'repeated-paragraph',
  options: z.strictObject({ leastWords: positiveInt }),
  detect(skill, { leastWords }) {
    const seen = new Map<string, Passage>();
    const observations: Observation[] = [];
    const { passages } = skill.outline;
    // A repeat is deleted only within one run of plain paragraphs. After a list or a condition, the
    // agent may be on a branch that never read the first one.
    let runStart = 0;
    for (const [index, passage] of passages.entries()) {
      const follows = passages[index - 1];
      const isCompared = passage.kind === 'paragraph' && passage.words >= leastWords;
      if (follows?.endLine !== passage.line - 2) runStart = passage.line;
      if (!isCompared || passage.item || !isAtMargin(skill, passage) || opensBranch(passage))
        runStart = passage.endLine + 1;
      if (!isCompared) continue;
      // The source, because two links with one text may lead to different places.
      const text = sourceOf(skill, passage);
      const first = seen.get(text);
      if (!first) {
        seen.set(text, passage);
        continue;
      }
      const isAdjacent =
        follows?.endLine === passage.line - 2 &&
        isAtMargin(skill, follows) &&
        sourceOf(skill, follows) === text;
      const { line, endLine } = passage;
      const message = `This repeats line ${first.line} word for word. Say it once.`;
      const fix =
        isAdjacent || first.line >= runStart ? removal(skill, passage, isAdjacent) : undefined;
      observations.push({ message, line, endLine, values: { first: first.line }, fix });
    }
    return observations;
  },
});

function opensBranch(passage: Passage): boolean {
  return endsInColon(passage) || hasPhrase(passage.text, 'condition');
}

function isAtMargin(skill: Skill, { line }: Passage): boolean {
  return /^\S/.test(skill.lines[line - 1] ?? '');
}

function sourceOf(skill: Skill, { line, endLine }: Passage): string {
  return skill.lines
    .slice(line - 1, endLine)
    .map((each) => each.trim())
    .join(' ');
}

/** Deletes a paragraph that stands alone, unless it introduces a block or is all of its section. */
function removal(skill: Skill, passage: Passage, safe: boolean): Fix | undefined {
  const { line, endLine, section, item, inBlockquote } = passage;
  const isAlone =
    !item && !inBlockquote && skill.lines[line - 2]?.trim() === '' && isAtMargin(skill, passage);
  if (!isAlone || section.passages.length < 2 || endsInColon(passage)) return undefined;
  const isBlankAfter = skill.lines[endLine]?.trim() === '';
  return { line, endLine: isBlankAfter ? endLine + 1 : endLine, text: '', safe };
}
