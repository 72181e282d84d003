import { renderText } from '../../../src/report/terminal/report.js';
import { reviewChange } from '../../support/changes.js';
import { reviewFiles, skillText } from '../../support/skills.js';

/** Skills that take 1,000 characters each: a name of 2 and a description of 998. */
function skills(folder, count, frontmatter) {
  const entries = Array.from({ length: count }, (_, index) => [
    `${folder}/s${index}/SKILL.md`,
    skillText({ name: `s${index}`, description: 'x'.repeat(998), frontmatter }),
  ]);
  return Object.fromEntries(entries);
}

const totalsOf = ({ listings }) =>
  listings.map(({ path, plugin, budgets }) => [
    plugin ?? path,
    ...budgets.map(({ characters }) => characters),
  ]);

describe('in an audit', () => {
  test('each folder and each plugin has its own total', async () => {
    const plugins = [{ name: 'first', source: './', skills: ['./skills/s0'] }];
    const report = await reviewFiles({
      ...skills('skills', 3),
      ...skills('.claude/skills', 2),
      ...skills('plugins/sea/skills', 4),
      'plugins/sea/.claude-plugin/plugin.json': '{"name": "sea"}',
      '.claude-plugin/marketplace.json': JSON.stringify({ name: 'all', plugins }),
    });
    expect(totalsOf(report)).toEqual([
      ['first', 1000, 1000],
      ['.claude/skills', 2000, 2000],
      ['sea', 4000, 4000],
      ['skills', 2000, 2000],
    ]);
  });

  test('each agent counts in its own way', async () => {
    const report = await reviewFiles({
      ...skills('a/skills', 2, 'disable-model-invocation: true'),
      ...skills('b/skills', 2, `when_to_use: ${'y'.repeat(900)}`),
    });
    expect(totalsOf(report)).toEqual([
      ['a/skills', 0, 2000],
      ['b/skills', 2 * (2 + 1536), 2000],
    ]);
  });

  test('only targeted agents count, and going over fails nothing', async () => {
    const report = await reviewFiles(skills('skills', 9), { agents: ['codex'], threshold: '0%' });
    expect(report.passed).toBe(true);
    expect(renderText(report, { rubrics: [] })).toContain(
      '`skills/`, 9 skills: 9,000 of 8,000 characters in Codex, over budget',
    );
    expect((await reviewFiles(skills('skills', 9), { agents: ['cursor'] })).listings).toEqual([]);
  });
});

describe('in a review', () => {
  const settings = { agents: ['codex'] };

  test('a listing is shown when the change takes it over', async () => {
    const { listings } = await reviewChange(skills('skills', 8), skills('skills', 9), { settings });
    const budgets = [{ agent: 'codex', before: 8000, characters: 9000, budget: 8000, over: true }];
    expect(listings).toEqual([{ path: 'skills', skills: 9, budgets }]);
  });

  test.each([
    ['stays under', skills('skills', 7), skills('skills', 8)],
    ['was over already', skills('skills', 9), skills('skills', 10)],
    ['only moves', skills('skills', 9), skills('.claude/skills', 9)],
  ])('and not when it %s', async (_, before, after) => {
    expect((await reviewChange(before, after, { settings })).listings).toEqual([]);
  });
});
