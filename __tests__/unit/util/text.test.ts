import { countWords, formatNumber, listOf, truncateAround } from '../../../src/util/text.js';

test('numbers are grouped, and keep every decimal that they have', () => {
  expect([999, 1234567, -1000.25, 0.0625, -0].map(formatNumber)).toEqual([
    '999',
    '1,234,567',
    '-1,000.25',
    '0.0625',
    '0',
  ]);
});

test('a list has no comma before its last item', () => {
  expect([listOf([]), listOf(['a']), listOf(['a', 'b', 'c']), listOf(['a', 'b'], 'or')]).toEqual([
    '',
    'a',
    'a, b and c',
    'a or b',
  ]);
});

test.each([
  [' run\tthe\n\ntests ', 3],
  ['运行pytest测试', 3],
  ['', 0],
])('%j has %i words', (text, count) => {
  expect(countWords(text)).toBe(count);
});

test.each([
  ['abcXdef', 'abcXdef'],
  ['aXbcdefghijk', 'aXbcdefg…'],
  ['abcdefgXhijklmn', '…efgXhij…'],
  ['abcdefghijklmX', '…ghijklmX'],
  ['abcdefghijklmn', 'abcdefgh…'],
  ['😀😀😀😀😀😀Xabcdefghij', '…😀Xabcde…'],
])('%s is cut around X', (text, expected) => {
  expect(truncateAround(text, 'X', 9)).toBe(expected);
});
