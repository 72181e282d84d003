import { splitFrontmatter } from '../../../../src/skill/frontmatter/split.js';

test.each([
  ['fields', '---\na: 1\nb: c\n---\nd: e\n---\n', { a: 1, b: 'c' }, 4],
  ['spaces after the fences', '--- \na: 1\n---\t\n', { a: 1 }, 3],
  ['no final newline', '---\na: 1\n---', { a: 1 }, 3],
  ['nothing', '---\n---\nText', {}, 2],
  ['only a comment', '---\n# a: 1\n---\n', {}, 3],
  [
    "a date, which gray-matter's own engine converts",
    '---\na: 2026-01-02\n---\n',
    { a: '2026-01-02' },
    3,
  ],
])('splits frontmatter with %s', (_, text, values, endLine) => {
  const split = splitFrontmatter(text);
  expect(split.parsed.fields.map(({ key, value }) => [key, value])).toEqual(Object.entries(values));
  expect(split.endLine).toBe(endLine);
});

test.each(['---js\n{ a: 1 }\n---\n', '---\na: 1\n----\n', '---\na: 1\n---b\n', '---\na: 1\n', 'a'])(
  'does not split %j',
  (text) => expect(splitFrontmatter(text)).toBeUndefined(),
);
