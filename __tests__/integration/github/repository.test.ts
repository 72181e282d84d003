import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { events, installAction, runBundle } from '../../support/github/index.js';
import { edit, pathOf, sound, textOf } from '../../support/github/skills.js';
import { json } from '../../support/repository.js';
import { gitHubWith, scratch } from './harness.js';

const installed = installAction(join(scratch, 'action'));
const review = (github, pull, inputs = {}) =>
  runBundle(installed, github, events.pullRequest(pull), { inputs });

const CONFIG = '.github/skill-scorecard.yml';
const PLUGIN = '.claude-plugin/plugin.json';
const plugin = (fields = {}) => ({
  [PLUGIN]: json({ name: 'ledger', version: '1.0.0', ...fields }),
});
const files = { ...sound('totals'), ...plugin() };

test.each([
  [PLUGIN, '{\n  "name": "ledger",\n}\n', 'manifest-syntax'],
  [
    '.claude-plugin/marketplace.json',
    json({ name: 'a', owner: 'Accounts', plugins: [] }),
    'manifest-field',
  ],
  ['hooks/hooks.json', '{\n  "hook": {}\n}\n', 'manifest-field'],
  [
    'skills/totals/agents/openai.yaml',
    'policy:\n  allow_implicit_invocation: "false"\n',
    'manifest-field',
  ],
])(
  'a pull request that only breaks %s fails, until its suggestion is applied',
  async (path, text, rule) => {
    const github = await gitHubWith(files);
    const pull = github.openPull({ [path]: text });
    const sarif = join(scratch, 'repository.sarif');
    const { code } = await review(github, pull, { gate: 'regressions', 'sarif-file': sarif });
    expect([code, github.status(pull.head).state]).toEqual([1, 'failure']);
    expect(github.status(pull.head).description).toContain(path);
    expect(pull.suggestions()).toMatchObject([{ path }]);
    expect(JSON.parse(readFileSync(sarif, 'utf8')).runs[0].results).toContainEqual(
      expect.objectContaining({ ruleId: rule, level: 'error', fixes: [expect.anything()] }),
    );

    pull.applySuggestions();
    expect((await review(github, pull)).code).toBe(0);
    expect(pull.inline[0].body).toContain('Fixed');
    expect(github.refusals).toEqual([]);
  },
);

test('renaming a listed skill shows the new name for the manifest and the index', async () => {
  const github = await gitHubWith({
    ...sound('totals'),
    ...plugin({ skills: ['./skills/totals'] }),
    [CONFIG]: 'index: README.md\n',
    'README.md': '- [totals](skills/totals)\n',
  });
  const renamed = textOf(sound('totals')).replace('name: totals', 'name: sums');
  const pull = github.openPull({ [pathOf('totals')]: null, [pathOf('sums')]: renamed });
  const { code, report } = await review(github, pull, { gate: 'regressions' });
  expect(code).toBe(1);
  expect(report.findings.flatMap(({ fix }) => fix?.text.trim() ?? [])).toEqual([
    '"./skills/sums"',
    '- [sums](skills/sums)',
  ]);
  expect(pull.comments[0].body).toContain('./skills/sums');
});

test("version-bump and a waiver come from the base's settings", async () => {
  const waiver = `{ path: ${PLUGIN}, rule: manifest-path, match: built.md, reason: Made at release. }`;
  const github = await gitHubWith({
    ...files,
    [CONFIG]: `version-bump: true\nwaivers: [${waiver}]\n`,
  });
  const pull = github.openPull(edit(sound('totals'), (text) => `${text}\nRound to cents.\n`));
  expect((await review(github, pull)).code).toBe(1);
  expect(pull.comments[0].body).toContain('1.0.1');

  pull.push(plugin({ version: '1.0.1', commands: ['./built.md'] }));
  const { code, report } = await review(github, pull);
  expect([code, report.findings, report.waived.length]).toEqual([0, [], 1]);
});
