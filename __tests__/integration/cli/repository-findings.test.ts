import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { runBundledCli } from '../../support/bundled-cli.js';
import { folderWith } from '../../support/cli.js';
import { repositoryWith } from '../../support/git-repository.js';
import { TOKENS } from '../../support/github/index.js';
import { sound } from '../../support/github/skills.js';
import { gitHubWith, run } from '../github/harness.js';

const PLUGIN = '.claude-plugin/plugin.json';
const naming = (skill) => `{\n  "name": "ledger",\n  "skills": ["./skills/${skill}"]\n}\n`;
const files = { ...sound('totals'), [PLUGIN]: naming('sums') };
const MESSAGE = /\.\/skills\/sums.{1,10} which does not exist/;

test.each(
  [
    ['text'],
    ['markdown'],
    ['markdown', '--rubric', 'skill-judge'],
    ['sarif'],
    ['html'],
    ['json'],
  ].map((args) => [args]),
)('a dead path in a manifest fails, and is shown as %j', (args) => {
  const { code, stdout } = runBundledCli(folderWith(files), 'score', '--format', ...args);
  expect([code, stdout]).toEqual([1, expect.stringMatching(MESSAGE)]);
  expect(stdout).toContain(PLUGIN);
});

test('fix repairs a manifest, and changes a path only with --unsafe', () => {
  const saved = (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`;
  const cwd = folderWith({ ...files, [PLUGIN]: saved(naming('sums').replace(']', '],')) });
  const fix = (...args) => [
    runBundledCli(cwd, 'fix', ...args).code,
    readFileSync(join(cwd, PLUGIN), 'utf8'),
  ];
  expect(fix()).toEqual([1, saved(naming('sums'))]);
  expect(fix('--unsafe')).toEqual([0, saved(naming('totals'))]);
});

test('explain knows the rule', () => {
  const { stdout } = runBundledCli(folderWith(), 'explain', 'manifest-path');
  expect(stdout).toMatch(/fails the gate.*Failing example.*sum\.md.*Passing example/s);
});

test('a pull request that changes only a manifest gets a suggestion, later marked fixed', async () => {
  const github = await gitHubWith({ ...files, [PLUGIN]: naming('totals') });
  const pull = github.openPull({ [PLUGIN]: naming('sums') });
  expect((await run(github, pull)).succeeded).toBe(false);
  await run(github, pull);
  expect(pull.comments[0].body).toMatch(/Failed: an error in .*A fix is suggested on the line/s);
  expect(pull.inline).toMatchObject([
    {
      path: PLUGIN,
      line: 3,
      body: expect.stringContaining('suggestion\n  "skills": ["./skills/totals"]'),
    },
  ]);
  pull.push({ [PLUGIN]: naming('totals').replace('ledger', 'books') });
  expect((await run(github, pull)).succeeded).toBe(true);
  expect(pull.inline[0].body).toContain('Fixed.');
});

test('without comments it is an annotation', async () => {
  const github = await gitHubWith(sound('totals'));
  const pull = github.openPull({ [PLUGIN]: naming('sums') });
  const { annotations } = await run(github, pull, { as: TOKENS.readOnly });
  expect(annotations).toContainEqual(expect.objectContaining({ file: PLUGIN, startLine: 3 }));
});

test('a manifest can be named by itself, and is still compared with the others', () => {
  const entry = { name: 'ledger', source: './ledger', version: '1.0.0' };
  const cwd = repositoryWith({
    '.claude-plugin/marketplace.json': JSON.stringify({
      name: 'a',
      owner: { name: 'A' },
      plugins: [entry],
    }),
    [`ledger/${PLUGIN}`]: '{ "name": "ledger", "version": "1.1.0" }',
  });
  const score = (path) => runBundledCli(cwd, 'score', path, '--format', 'json');
  expect(score('.claude-plugin/marketplace.json').json().findings).toMatchObject([
    { rule: 'manifest-mismatch' },
  ]);
  expect(score(`ledger/${PLUGIN}`).code).toBe(0);
});
