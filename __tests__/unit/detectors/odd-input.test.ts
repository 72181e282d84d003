import { findingsOf, reviewFiles, skillText } from '../../support/skills.js';

// `constructor` is a property of every object, so a table that is keyed by users' words has it too.
test('a description may name `constructor`', async () => {
  const description = 'Checks each `constructor` of a class. Use when reviewing classes.';
  const settings = { rubric: 'evaluating-skills' };
  expect(await findingsOf('description-unbacked', { description }, settings)).toMatchObject([
    { message: expect.stringContaining('`constructor`') },
  ]);
});

test('a script may import `constructor`', async () => {
  const files = { 'scripts/total.py': 'from constructor import build\n' };
  expect(await findingsOf('undeclared-dependency', { files })).toMatchObject([
    { message: expect.stringContaining('`constructor`') },
  ]);
});

const OVERSIZED = `---\ntitle: ${'long '.repeat(4000)}\n---\n`;

test('oversized frontmatter in a page beside the skills does not stop the review', async () => {
  const files = { 'skills/invoice-totals/SKILL.md': skillText(), 'skills/notes/a.md': OVERSIZED };
  expect(await reviewFiles(files)).toMatchObject({ skills: [{}], findings: [] });
});

test('a skill with oversized frontmatter is looked for in the index by its folder', async () => {
  const files = { 'skills/totals/SKILL.md': OVERSIZED, 'README.md': '# Skills\n' };
  const { findings } = await reviewFiles(files, { index: 'README.md' });
  expect(findings).toMatchObject([{ message: expect.stringContaining('`totals`') }]);
});
