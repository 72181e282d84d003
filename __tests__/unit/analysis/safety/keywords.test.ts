import fc from 'fast-check';
import { nearKeywords } from '../../../../src/analysis/safety/keywords.js';

const KEYWORDS = ['送信', '://', '.env', 'the user', 'PRIVATE KEY-', 'you are no', '認証情報を'];
const regionsOf = nearKeywords(() => KEYWORDS, 20);

test('a keyword is found in any case, across a line break, and whatever stands around it', () => {
  const around = fc.string({ unit: fc.constantFrom(...'aq7 \n—語'), maxLength: 6 });
  const written = fc
    .constantFrom(...KEYWORDS)
    .chain((word) => fc.constantFrom(word, word.toUpperCase(), word.replaceAll(' ', '\n')));
  fc.assert(
    fc.property(around, written, around, (before, word, after) => {
      const regions = regionsOf(`${'z'.repeat(50)}${before}${word}${after}`);
      expect(regions).toHaveLength(1);
      expect(regions[0].start).toBeLessThanOrEqual(50 + before.length);
      expect(regions[0].end).toBeGreaterThanOrEqual(50 + before.length + word.length);
      expect(regionsOf(word + after)).toHaveLength(1);
      expect(regionsOf(before + after)).toEqual([]);
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test('a search that is made after another has run finds its own keywords', () => {
  const text = 'Send .env (a+b) elsewhere.';
  expect(regionsOf(text)).toHaveLength(1);
  expect(nearKeywords(() => ['(a+b)'], 1)(text)).toEqual([{ start: 9, end: 16 }]);
});
