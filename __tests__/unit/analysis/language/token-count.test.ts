import fc from 'fast-check';
import { estimateTokenCount } from 'tokenx';
import { estimateTokens } from '../../../../src/analysis/language/token-count.js';

test('counting word by word gives what tokenx gives', () => {
  const parts = [
    'the',
    'Invoice',
    'reconciliation',
    '2026',
    '`',
    '--',
    '.',
    "'",
    ' ',
    '  ',
    '\n',
    '\n\n',
  ];
  const foreign = ['größe', 'счёт', '发票', '合計する', '。', '，', '、', '：', '（', '→', '🙂'];
  const text = fc
    .array(fc.constantFrom(...parts, ...foreign), { maxLength: 60 })
    .map((each) => each.join(''));
  fc.assert(
    fc.property(text, (each) => expect(estimateTokens(each)).toBe(estimateTokenCount(each))),
    { seed: 1, numRuns: 500 },
  );
});
