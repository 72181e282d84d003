import { reviewFiles, skillText } from '../../support/skills.js';

const MIB = 1024 * 1024;
const sized = (bytes) => skillText({ body: '```\n' }).padEnd(bytes, `${'x'.repeat(999)}\n`);
const withBody = (body) => ({ 'SKILL.md': skillText({ body }) });
const withFiles = (count) => ({
  ...withBody('Text.'),
  ...Object.fromEntries(Array.from({ length: count - 1 }, (_, n) => [`data/${n}.csv`, ''])),
});
const withHeader = (bytes) => ({ 'SKILL.md': `---\n${'a: '.padEnd(bytes, 'x')}\n---\nText.` });
const withPage = (bytes) => ({ ...withBody('Text.'), 'a.md': 'x'.repeat(bytes) });
const indented = (levels) => Array.from({ length: levels }, (_, n) => `${'  '.repeat(n)}- a\n`);

async function refusalOf(files) {
  const inFolder = Object.entries(files).map(([path, text]) => [`a/${path}`, text]);
  const other = { 'invoice-totals/SKILL.md': skillText() };
  const [skill, neighbour] = (await reviewFiles({ ...Object.fromEntries(inFolder), ...other }))
    .skills;
  expect(neighbour.passed).toBe(true);
  const refusal = skill.loadErrors.find(({ rule }) => rule === 'file-readable');
  if (refusal) expect(skill.passed).toBe(false);
  return refusal?.message;
}

test.each([
  ['SKILL.md', (bytes) => ({ 'SKILL.md': sized(bytes) }), MIB, /1,048,577 bytes.*1 MiB/],
  ['a bundled page', withPage, MIB, /`a\.md` is 1,048,577 bytes.*1 MiB/],
  ['the frontmatter', withHeader, 16 * 1024, /frontmatter.*16 KiB/],
  ['quotes', (levels) => withBody(`${'> '.repeat(levels)}a`), 32, /limit of 32 levels/],
  ['lists on a line', (levels) => withBody(`${'- '.repeat(levels)}a`), 32, /limit of 32 levels/],
  ['indented lists', (levels) => withBody(indented(levels).join('')), 32, /limit of 32 levels/],
  ['files', withFiles, 5000, /5,001 files.*limit of 5,000/],
])('%s: scored at the limit, refused by name past it', async (_, make, limit, message) => {
  expect(await refusalOf(make(limit))).toBeUndefined();
  expect(await refusalOf(make(limit + 1))).toMatch(message);
});
