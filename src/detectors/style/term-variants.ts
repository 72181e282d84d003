import { z } from 'zod';
import { lastIndexAtMost } from '../../collections.js';
import type { Passage } from '../../skill/markdown/outline.js';
import { countNewlines } from '../../text.js';
import { defineDetector, type Observation } from '../detector.js';
import { proseOf } from '../wording/prose.js';

const HYPHENATED = /(?<![\w./-])[a-z]{2,20}-[a-z]{3,20}(?![\w/-]|\.\w)/g;
const MOST_EXAMINED = 100;

/** One term that is written both with a hyphen and without. */
export const termVariants = defineDetector({
  id: 'term-variants',
  options: z.strictObject({ leastUses: z.int().positive() }),
  detect({ outline: { passages }, name = '' }, { leastUses }) {
    const text = passages.map(proseOf).join('\n');
    const uses = new Map<string, number[]>();
    for (const { 0: term, index } of text.matchAll(HYPHENATED)) {
      if (!uses.get(term)?.push(index)) uses.set(term, [index]);
    }
    return [...uses]
      .filter(([term, places]) => places.length >= leastUses && !name.includes(term))
      .slice(0, MOST_EXAMINED)
      .flatMap(([term, [place = 0]]): Observation[] => {
        const other = term.replace('-', '');
        if (!text.includes(other)) return [];
        const others = [...text.matchAll(new RegExp(`(?<![\\w./-])${other}(?![\\w/-])`, 'g'))];
        if (others.length < leastUses) return [];
        const [line, otherLine] = [
          lineAt(passages, place),
          lineAt(passages, others[0]?.index ?? 0),
        ];
        const message = `\`${term}\` here is \`${other}\` on line ${otherLine}. Use one form throughout.`;
        return [{ message, line, identity: term, values: { term, line, other, otherLine } }];
      });
  },
});

function lineAt(passages: readonly Passage[], offset: number): number {
  let length = 0;
  const starts = passages.map(({ text }) => (length += text.length + 1) - text.length - 1);
  const index = lastIndexAtMost(starts, offset);
  const { text = '', line = 1, endLine = line } = passages[index] ?? {};
  return Math.min(endLine, line + countNewlines(text, 0, offset - (starts[index] ?? 0)));
}
