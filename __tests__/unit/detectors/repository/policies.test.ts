import { repositoryRules } from '../../../../src/rubric/repository-rules.js';
import { findingsOfChange, fixed, json, skill } from '../../../support/repository.js';
import { reviewFiles } from '../../../support/skills.js';

const findingsIn = async (files, settings = {}) => (await reviewFiles(files, settings)).findings;
const saying = (...words) => words.map((each) => ({ message: expect.stringContaining(each) }));

test.each(repositoryRules().map((rule) => [rule.criterion.id, rule.examples]))(
  'the examples of %s',
  async (id, { given, before, failing, passing }) => {
    const rulesIn = async (example) => {
      const files = { ...given, ...before, ...example };
      const findings = before
        ? findingsOfChange({ ...given, ...before }, files)
        : findingsIn(files);
      return (await findings).map(({ rule }) => rule);
    };
    expect([await rulesIn(failing), await rulesIn(passing)]).toEqual([[id], []]);
  },
);

describe('a folder without a SKILL.md', () => {
  const before = { ...skill('totals'), 'skills/notes/a.md': 'Old.' };
  const text = Object.values(skill('refunds'))[0];

  test.each([
    [{ 'skills/refunds/scripts/run.py': 'print(1)\n' }, ['no agent loads it']],
    [{ 'skills/refunds/SKILLS.md': 'Refund.' }, ['Rename `SKILLS.md`']],
    [{ 'skills/refunds/refunds.md': text }, ['Rename `refunds.md`']],
    [{ 'skills/refunds/.gitkeep': '' }, []],
    [{ 'skills/notes/shell.md': 'New.' }, []],
    [{ 'skills/shared/a.md': 'A', 'skills/_base/a.md': 'A' }, []],
    [{ 'skills/totals/more/a.md': 'A' }, []],
    [{ 'skills/tax/README.md': 'A', ...skill('vat', { folder: 'skills/tax/vat' }) }, []],
    [{ 'guides/a.md': 'A' }, []],
  ])('a change that adds %j', async (added, words) => {
    expect(await findingsOfChange(before, { ...before, ...added })).toMatchObject(saying(...words));
  });

  test('a change that leaves the rest of a skill behind', async () => {
    const findings = await findingsOfChange({ ...before, ...skill('notes') }, before);
    expect(findings).toMatchObject(saying('any more'));
  });

  test('an audit reports only a skill under another name', async () => {
    const findings = await findingsIn({ ...before, 'skills/refunds/SKILL.md.txt': text });
    expect(findings).toMatchObject([{ path: 'skills/refunds/SKILL.md.txt' }]);
  });
});

describe('version-bump', () => {
  const PLUGIN = '.claude-plugin/plugin.json';
  const on = { 'version-bump': true };
  const plugin = (version) => ({ [PLUGIN]: json({ name: 'ledger', version }) });
  const edited = (more = '') => skill('totals', { more, body: 'Add up twice.' });

  test.each([
    ['version: 1.2.3\n', 'version: 1.2.4\n'],
    ['version: 1.9\n', 'version: "1.10"\n'],
    ['version: v2.0.0-rc.1 # Soon\n', 'version: v2.0.0-rc.2 # Soon\n'],
    ["metadata: { version: '3' }\n", "metadata: { version: '4' }\n"],
    [
      'metadata:\n  tool:\n    version: 7\n  version: "1.0"\n',
      'metadata:\n  tool:\n    version: 7\n  version: "1.1"\n',
    ],
  ])('suggests what follows %j', async (more, next) => {
    const before = skill('totals', { more });
    expect(fixed(edited(more), await findingsOfChange(before, edited(more), on))).toEqual(
      edited(next),
    );
    expect(await findingsOfChange(before, edited(next), on)).toEqual([]);
  });

  const before = {
    ...plugin('1.2.0'),
    ...skill('totals', { more: 'version: 1.0.0\n' }),
    ...skill('tax'),
  };
  test.each([
    ['two skills', { ...edited(), 'skills/tax/a.md': 'A' }, ['and 1 other skill change']],
    ['a new skill', skill('refunds'), ['Raise it to `1.2.1`']],
    ['a lower version', { ...edited(), ...plugin('1.1.9') }, ['from `1.2.0` to `1.1.9`']],
    ["the plugin's version", { ...edited(), ...plugin('1.10.0') }, []],
    ["the skill's version", edited('version: 1.0.1\n'), []],
    ['evaluations', { 'skills/tax/evals/evals.json': '{}' }, []],
    ['a broken manifest', { ...edited(), [PLUGIN]: '{' }, ['not valid JSON']],
    ['no skill', { 'README.md': 'A' }, []],
    ["the project's own skill", skill('lint', { folder: '.claude/skills/lint' }), []],
  ])('a change to %s', async (_, change, words) => {
    expect(await findingsOfChange(before, { ...before, ...change }, on)).toMatchObject(
      saying(...words),
    );
  });

  test('removing a skill changes its plugin', async () => {
    const after = { ...plugin('1.2.0'), ...skill('tax') };
    expect(await findingsOfChange(before, after, on)).toMatchObject([{ path: PLUGIN, line: 3 }]);
  });

  test('only the entry that lists the skill must rise', async () => {
    const entry = (name) => ({
      name,
      source: './',
      version: '1.0.0',
      skills: [`./skills/${name}`],
    });
    const plugins = [entry('tax'), entry('totals')];
    const files = {
      ...skill('tax'),
      ...skill('totals'),
      '.claude-plugin/marketplace.json': json({ name: 'a', owner: { name: 'A' }, plugins }),
    };
    expect(await findingsOfChange(files, { ...files, ...edited() }, on)).toMatchObject(
      saying('plugin `totals`'),
    );
  });

  test.each([
    [{}, on, ['has no version']],
    [plugin(undefined), on, []],
    [{ 'plugin.json': json({ name: 'a', version: '2.0.0' }) }, on, ['`2.0.1`']],
    [plugin('1.0.0'), {}, []],
  ])('a skill with no version, case %#', async (files, settings, words) => {
    const findings = await findingsOfChange(
      { ...files, ...skill('totals') },
      { ...files, ...edited() },
      settings,
    );
    expect(findings).toMatchObject(saying(...words));
  });
});

describe('index', () => {
  const on = { index: './README.md' };
  const skills = { ...skill('tax'), ...skill('tax-refunds') };
  const table = (...names) =>
    `| Skill | Does |\n|-|-|\n${names.map((name) => `| \`${name}\` | It. |\n`).join('')}`;

  test.each([
    [table('tax', 'tax-refunds'), []],
    ['## Tax\n\n## Tax Refunds\n', []],
    [table('tax-refunds'), ['not name the skill `tax`']],
    [table('tax', 'tax-refunds', 'sums'), ['names `sums`']],
    [`${table('tax', 'tax-refunds')}\n${table('jq', 'curl')}`, []],
    [
      'tax, tax-refunds, [a](skills/sums/SKILL.md#top), [b](docs/gone.md)',
      ['links to `skills/sums'],
    ],
    ['- tax\n- tax-refunds\n- [sums](https://a.test/sums)\n', []],
  ])('%j', async (text, words) => {
    expect(await findingsIn({ ...skills, 'README.md': text }, on)).toMatchObject(saying(...words));
  });

  test('that is not there', async () => {
    expect(await findingsIn(skills, on)).toMatchObject([{ path: 'README.md', severity: 'error' }]);
  });

  test.each([
    ['- [old-sums](skills/old-sums/SKILL.md)\n', '- [totals](skills/totals/SKILL.md)\n'],
    ['Use **old-sums** first.\n', 'Use **totals** first.\n'],
  ])('follows a rename in %j', async (text, wanted) => {
    const after = { ...skill('totals'), 'README.md': text };
    const renames = { 'skills/totals/SKILL.md': 'skills/old-sums/SKILL.md' };
    const findings = await findingsOfChange(
      { ...skill('old-sums'), 'README.md': text },
      after,
      on,
      renames,
    );
    expect(fixed(after, findings)['README.md']).toBe(wanted);
  });

  test('a change answers for its own skill only', async () => {
    const before = { ...skills, 'README.md': 'Nothing yet.' };
    expect(await findingsOfChange(before, { ...before, ...skill('totals') }, on)).toMatchObject([
      { path: 'skills/totals/SKILL.md', line: 2, status: 'new' },
    ]);
  });
});
