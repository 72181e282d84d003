import { commandExtent, orderExtent } from '../../../../src/analysis/safety/extent.js';

const WORDS = 'one two three four five';

test.each([
  ['a wrapped paragraph', `# A\n${WORDS}\nORDER\nb\n\nc`, [2, 4]],
  ['a list item', `- a\n- ORDER\n  ${WORDS}\n- b`, [2, 3]],
  ['a table row', `a | b\n--|--\nORDER | ${WORDS}\nc | d`, [3, 3]],
  ['a field', `---\na: b\nc: ${WORDS}\n  ORDER\nd: e\n---\n`, [3, 4]],
  ['code', `~~~\na\n\n${WORDS}\nORDER\n\nb\n~~~`, [4, 5]],
  ['an introduction', `ORDER:\n\n- a\n- b\n\nc`, [1, 4]],
  ['the end of a section', 'ORDER:\n\nTitle\n===', [1, 1]],
])('the extent of an order in %s', (_, text, [line, endLine]) => {
  const at = text.split('\n').findIndex((each) => each.includes('ORDER')) + 1;
  const extent = orderExtent({ path: 'a.md', text }, { line: at, endLine: at }, 'ORDER');
  expect(extent).toEqual({ line, endLine });
});

test('a command extends over its continued lines', () => {
  const file = { path: 'a.sh', text: 'a \\\n  b \\\n  c\nd' };
  expect(commandExtent(file, { line: 1, endLine: 1 })).toEqual({ line: 1, endLine: 3 });
});
