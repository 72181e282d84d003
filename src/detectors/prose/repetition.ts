import * as z from 'zod';
import { countWords } from '../../util/text.js';
import { defineDetector } from '../detector.js';
import { proseWords } from '../../analysis/specific-terms.js';
import { fraction, positiveInt } from '../options.js';

export const repetition = defineDetector({
  id: 'repetition',
  options: z.strictObject({ share: fraction, leastWords: positiveInt }),
  detect(skill, { share, leastWords }) {
    const seen = new Set<string>();
    let [repeated, firstLine] = [0, 0];
    for (const { kind, text, line, endLine } of skill.outline.passages) {
      if (kind !== 'paragraph') continue;
      // Padding is often one long paragraph, and numbered so that no two lines are equal.
      for (const [offset, each] of text.split('\n').entries()) {
        if (each.length < 20) continue;
        const key = each.replace(/\d+/g, '');
        const isNew = !seen.has(key);
        seen.add(key);
        if (isNew) continue;
        repeated += countWords(each);
        firstLine ||= Math.min(endLine, line + offset);
      }
    }
    if (repeated < leastWords) return [];
    const measured = repeated / Math.max(1, proseWords(skill));
    if (measured < share) return [];
    const percent = Math.round(measured * 100);
    const message = `${percent}% of the prose repeats earlier lines, starting here. Say each thing once.`;
    const weight = repeated / leastWords;
    return [{ message, line: firstLine, identity: '', weight, values: { percent } }];
  },
});
