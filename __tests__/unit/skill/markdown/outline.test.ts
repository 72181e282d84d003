import { parsedSkill, skillText } from '../../../support/skills.js';

/** The body starts on line 6. */
const outlineOf = (body) => parsedSkill(skillText({ body })).outline;
const passagesOf = (body) =>
  outlineOf(body).passages.map(({ line, endLine, text }) => [line, endLine, text]);

test('sections know their lines, parents and last subsection', () => {
  const { sections } = outlineOf('Intro\n# A\n## B *b*\ntext\n### C\n## D\n# E\nend\n');
  expect(sections.map((s) => [s.title, s.parent?.title, s.line, s.endLine, s.lastLine])).toEqual([
    ['', undefined, 5, 6, 6],
    ['A', undefined, 7, 7, 11],
    ['B b', 'A', 8, 9, 10],
    ['C', 'B b', 10, 10, 10],
    ['D', 'A', 11, 11, 11],
    ['E', undefined, 12, 13, 13],
  ]);
});

test.each([
  ['markup', '**Run** `ls` on [it](a.md) &amp; \\*stop', [[6, 6, 'Run `ls` on it & *stop']]],
  [
    'a table',
    '| a | b |\n|---|---|\n| `c` | d |',
    [
      [6, 6, 'a | b'],
      [8, 8, '`c` | d'],
    ],
  ],
  ['code over two lines', 'a `b\nc` d\ne', [[6, 8, 'a `b c`\n d\ne']]],
  ['a comment over lines', 'a <!--\n\tb\n--> c', [[6, 8, 'a \n\n c']]],
  ['a target over lines', '[a](\nb.md) c\nd', [[6, 8, 'a\n c\nd']]],
  ['a newline written as an entity', 'a&#10;b\n`c`', [[6, 7, 'a b\n`c`']]],
  ['an image', '![a\nb](c.png) d', [[6, 7, '\n d']]],
])('the text of %s has one newline for each line', (_, body, expected) => {
  expect(passagesOf(body)).toEqual(expected);
});

test('an item is set on its first paragraph, even one that starts on the next line', () => {
  const { passages } = outlineOf('1. a\n\n   b\n   - c\n2.\n   d\n\n> - e');
  expect(passages.map(({ text, item }) => [text, item?.line, item?.parent?.line])).toEqual([
    ['a', 6, undefined],
    ['b', undefined, undefined],
    ['c', 9, 6],
    ['d', 10, undefined],
    ['e', 13, undefined],
  ]);
  expect(passages[0].item.list).toBe(passages[3].item.list);
  expect(passages.map(({ inBlockquote }) => inBlockquote).lastIndexOf(false)).toBe(3);
});

test('code, links and HTML are listed with their lines', () => {
  const outline = outlineOf('a\n`b` [c](d.md)\n<i>\n\n```Bash\nls\n```\n\n<!--\ne\n-->');
  expect(outline.inlineCodes).toMatchObject([{ line: 7, value: 'b' }]);
  expect(outline.links).toMatchObject([{ line: 7, value: 'd.md' }]);
  expect(outline.codeBlocks).toMatchObject([
    { line: 10, endLine: 12, language: 'bash', code: 'ls' },
  ]);
  expect(outline.html.map(({ line, endLine }) => [line, endLine])).toEqual([
    [8, 8],
    [14, 16],
  ]);
});

test('a link inside emphasis nested past the limit is still found', () => {
  const body = `${'*a '.repeat(40)}[b](c.md)${' a*'.repeat(40)}`;
  expect(outlineOf(body).links).toMatchObject([{ value: 'c.md' }]);
});

test('CRLF, a byte order mark and no final newline leave the outline as it was', () => {
  const text = skillText();
  const shape = (saved) => parsedSkill(saved).outline;
  expect(shape(`\uFEFF${text.trimEnd().replaceAll('\n', '\r\n')}`)).toEqual(shape(text));
});
