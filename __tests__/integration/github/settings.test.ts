import { readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { SETTING_INPUTS } from '../../../src/github/settings.js';
import { broken, sound } from '../../support/github/skills.js';
import { gitHubWith, run } from './harness.js';

const CONFIG = '.github/skill-scorecard.yml';
const RUBRIC = '.github/house.yml';
const rubric = `version: 1
id: house
name: House
scale: 10
threshold: A
grades: [{ name: A, percent: 90 }, { name: F, percent: 0 }]
dimensions: [{ id: all, name: All, max: 10 }]
criteria:
  - { id: readable, dimension: all, title: Mend it, why: So., detector: file-readable, severity: error }
`;

test('action.yml declares the inputs that are read, with no default but the token', () => {
  const { inputs, runs } = parse(
    readFileSync(new URL('../../../action.yml', import.meta.url), 'utf8'),
  );
  const others = ['github-token', 'model-api-key', 'pr-number', 'config'];
  expect(Object.keys(inputs).sort()).toEqual([...SETTING_INPUTS, ...others].sort());
  expect(Object.keys(inputs).filter((name) => 'default' in inputs[name])).toEqual(['github-token']);
  expect(runs).toEqual({ using: 'node24', main: 'dist/action.js' });
});

test("settings come from the base branch's tip, and an input overrides them", async () => {
  const github = await gitHubWith();
  const pull = github.openPull(broken('totals'));
  github.git.commit('main', { [CONFIG]: 'gate: "off"\nstatus-name: skills\n' });
  await run(github, pull);
  expect(github.status(pull.head, 'skills').state).toBe('success');
  await run(github, pull, { inputs: { gate: 'threshold' } });
  expect(github.status(pull.head, 'skills').state).toBe('failure');
});

test.each([
  ['adds a config file', {}, { [CONFIG]: 'gate: "off"\n' }],
  ['excludes its skill', { [CONFIG]: 'threshold: B\n' }, { [CONFIG]: 'exclude: [skills]\n' }],
  [
    'edits a custom rubric',
    { [CONFIG]: `rubric: ./${RUBRIC}\n`, [RUBRIC]: rubric },
    { [RUBRIC]: rubric.replace(/^threshold: .*/m, 'threshold: F') },
  ],
])('a pull request that %s is told that it takes effect after merging', async (_, base, edits) => {
  const github = await gitHubWith(base);
  const pull = github.openPull({ ...broken('totals'), ...edits });
  const { succeeded, report } = await run(github, pull);
  expect([succeeded, report.notes.length]).toEqual([false, 1]);
  expect(report.threshold).not.toBe('F');
  expect(pull.comments[0].body).toContain(
    `\`${Object.keys(edits)[0]}\`, which takes effect after merging`,
  );
});

test.each([
  ['an unknown rubric', { rubric: 'best' }, /no rubric "best"; use recommended/],
  ['an unknown gate', { gate: 'strict' }, /^gate: .*regressions/],
  ['a flag that is none', { comment: 'maybe' }, /^comment: /],
  [
    'a config file that no commit has',
    { config: 'new.yml' },
    /no file "new.yml" on the base branch `main`/,
  ],
  ['a SARIF path that is a folder', { 'sarif-file': '.' }, /^sarif-file: cannot write "\."/],
])('%s gets one line and an error status', async (_, inputs, message) => {
  const github = await gitHubWith();
  const pull = github.openPull(sound('totals'));
  const { succeeded, annotations } = await run(github, pull, { inputs });
  expect(annotations).toEqual([{ level: 'error', message: expect.stringMatching(message) }]);
  expect([succeeded, github.status(pull.head).state, pull.comments]).toEqual([false, 'error', []]);
});

test('a faulty config file still names the status that reports it', async () => {
  const github = await gitHubWith({ [CONFIG]: 'status-name: skills\nthreshold: 😀\n' });
  const pull = github.openPull(sound('totals'));
  await run(github, pull);
  expect(github.statuses).toMatchObject([
    { context: 'skills', state: 'error', description: expect.stringContaining(`${CONFIG}:2`) },
  ]);
});

test('a merged pull request is compared with the base that it had', async () => {
  const github = await gitHubWith(sound('totals'));
  const pull = Object.assign(github.openPull(broken('totals')), { state: 'closed' });
  const files = pull.files();
  github.git.commit('main', {}, pull.head);
  github.fail(/files$/, { rewrite: () => files });
  expect((await run(github, pull, { inputs: { gate: 'regressions' } })).succeeded).toBe(false);
});

test("the job summary has each rubric's own report, in the language asked for", async () => {
  const github = await gitHubWith();
  const pull = github.openPull(broken('totals'));
  const inputs = { rubric: 'evaluating-skills,skill-judge', language: 'zh' };
  const { summary } = await run(github, pull, { inputs });
  expect(summary).toMatch(
    /Failed.+evaluating-skills<.+违反原因.+skill-judge<.+Top 3 Improvements/s,
  );
  expect(pull.comments[0].body).not.toContain('Top 3 Improvements');
});
