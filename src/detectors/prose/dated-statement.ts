import * as z from 'zod';
import { lastIndexAtMost, uniqueBy } from '../../util/collections.js';
import type { Skill } from '../../skill/skill.js';
import { quote } from '../../util/text.js';
import { defineDetector, UNKNOWN_LANGUAGE, type Observation } from '../detector.js';
import { bodyLanguage, findPhrases } from '../../analysis/language/prose.js';

export const datedStatement = defineDetector({
  id: 'dated-statement',
  options: z.strictObject({
    /** A passage that points to this file is the pointer to the history, not the history. */
    historyFile: z.string(),
  }),
  detect(skill, { historyFile }) {
    if (!bodyLanguage(skill)) return UNKNOWN_LANGUAGE;
    const hits = findPhrases(skill, 'time-bound');
    if (hits.length === 0) return [];
    const isCollapsed = collapsedLines(skill);
    const pointers = new Set(
      skill.outline.links.flatMap(({ value, passage }) =>
        value.includes(historyFile) ? passage : [],
      ),
    );
    return uniqueBy(hits, ({ passage }) => passage)
      .filter(({ passage }) => !pointers.has(passage) && !passage.text.includes(historyFile))
      .filter(({ line }) => !isCollapsed(line))
      .map(({ text, line }): Observation => ({
        message: `${quote(text)} will go out of date. State what holds now, and keep the history in a \`<details>\` block.`,
        line,
        evidence: text,
        values: { phrase: quote(text) },
      }));
  },
});

/** A test for whether a line stands in a `<details>` block that is not open. */
function collapsedLines({ outline }: Skill): (line: number) => boolean {
  const [starts, states]: [number[], boolean[]] = [[], []];
  const closedAtDepth: boolean[] = [];
  for (const { value, line } of outline.html) {
    for (const [tag] of value.matchAll(/<\/?details\b[^<>]{0,200}>/gi)) {
      const isEnd = tag.startsWith('</');
      if (isEnd) closedAtDepth.pop();
      else closedAtDepth.push(closedAtDepth.at(-1) === true || !/\sopen\b/i.test(tag));
      starts.push(isEnd ? line + 1 : line);
      states.push(closedAtDepth.at(-1) === true);
    }
  }
  return (line) => states[lastIndexAtMost(starts, line)] === true;
}
