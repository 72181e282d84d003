import { reviewFiles, skillText } from '../../support/skills.js';

const description = 'Reconciles invoices against ledgers. Use when closing quarterly accounts.';

async function firstOf(count) {
  const names = Array.from({ length: count }, (_, index) => `s${index}`);
  const files = names.map((name) => [`skills/${name}/SKILL.md`, skillText({ name, description })]);
  return (await reviewFiles(Object.fromEntries(files))).skills[0];
}

test('ten competitors are listed with their shared words, and all are counted', async () => {
  const { competitors, competition } = await firstOf(15);
  expect(competitors).toHaveLength(10);
  expect(competition).toMatchObject({ count: 14, isComplete: true });
  expect(competition.overlaps[9]).toEqual({
    similarity: 1,
    words: expect.arrayContaining(['reconciles', 'invoices', 'ledgers']),
  });
});

test('a count that the search cut short says so', async () => {
  expect((await firstOf(205)).competition).toMatchObject({ count: 200, isComplete: false });
});

test('a skill alone has no competition', async () => {
  expect(await firstOf(1)).not.toHaveProperty('competition');
});
