import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { events, installAction, runBundle, TOKENS } from '../../support/github/index.js';
import { broken, edit, pathOf, sound } from '../../support/github/skills.js';
import { gitHubWith, scratch } from './harness.js';

const installed = installAction(join(scratch, 'action'));
const review = (github, pull, options = {}) =>
  runBundle(installed, github, events.pullRequest(pull), options);

test('applying the posted suggestions turns a failure into a success', async () => {
  const github = await gitHubWith();
  const pull = github.openPull({
    ...broken('colon'),
    ...edit(sound('misnamed'), (text) => text.replace('name: misnamed', 'name: Mis_Named')),
    ...edit(sound('preamble'), (text) => `\n${text}`),
    ...edit(sound('linked'), (text) => `${text}\nRead [the rates](references/rate.md) first.\n`),
    'skills/linked/references/rates.md': '# Rates\n\nThe standard rate is 21%.\n',
  });

  const first = await review(github, pull);
  expect(first.code).toBe(1);
  expect(github.status(pull.head)).toMatchObject({
    state: 'failure',
    target_url: pull.comments[0].html_url,
  });
  expect(first.outputs).toMatchObject({ passed: 'false', grade: 'F', skills: '4' });
  expect(first.report.passed).toBe(false);
  expect(pull.comments[0].body.split('\n')[0]).toMatch(/Failed/);
  expect(first.summary.split('\n')[0]).toBe(pull.comments[0].body.split('\n')[0]);
  expect(pull.reviews).toMatchObject([{ state: 'COMMENTED', commit_id: pull.head }]);
  expect(new Set(pull.suggestions().map(({ path }) => path))).toEqual(
    new Set(['colon', 'misnamed', 'preamble', 'linked'].map(pathOf)),
  );
  const suggested = pull.inline.filter(({ body }) => body.includes('```suggestion'));

  pull.applySuggestions();
  const second = await review(github, pull);
  expect(second.code).toBe(0);
  expect(github.status(pull.head).state).toBe('success');
  expect(second.outputs.passed).toBe('true');
  expect(pull.comments).toHaveLength(1);
  expect(pull.comments[0].body.split('\n')[0]).toMatch(/Passed/);
  for (const { body } of suggested) expect(body).toMatch(/^✅ \*\*Fixed/);
  expect(github.refusals).toEqual([]);
});

// A skill could run the script, so the skills are read to find out.
test.each([
  ['src/theme.css', 7],
  ['src/index.js', 8],
])(
  'a pull request that touches only %s is green and silent, in %i requests',
  async (path, most) => {
    const github = await gitHubWith({ ...broken('old'), [path]: '1\n' });
    const pull = github.openPull({ [path]: '2\n' });
    const { code, outputs } = await review(github, pull);
    expect(code).toBe(0);
    expect(outputs).toMatchObject({ passed: 'true', skills: '0', grade: '', score: '' });
    expect(github.status(pull.head).state).toBe('success');
    expect([...pull.comments, ...pull.reviews]).toEqual([]);
    expect(github.requests.length).toBeLessThanOrEqual(most);
  },
);

test("a fork's findings come out as annotations, with one notice and the gate's exit code", async () => {
  const github = await gitHubWith();
  const pull = github.openPull(broken('totals'), { fork: 'someone/skills' });
  const { code, log, summary } = await review(github, pull, { as: TOKENS.readOnly });
  expect(code).toBe(1);
  expect(log).toMatch(/^::error title=[^\n]*,file=skills\/totals\/SKILL\.md,line=3,/m);
  expect(log.match(/^::notice.*/gm)).toEqual([expect.stringContaining('workflow_run')]);
  expect(summary).toContain('totals');
});

test('a wrong input gets one line and an error status', async () => {
  const github = await gitHubWith();
  const pull = github.openPull(sound('totals'));
  const { code, log, outputs } = await review(github, pull, { inputs: { threshold: 'Z' } });
  expect(code).toBe(1);
  expect(log.trim().split('\n').slice(1)).toEqual([
    expect.stringMatching(/^::error::threshold: "Z" is not a grade.*A, B, C/),
  ]);
  expect(github.status(pull.head).state).toBe('error');
  expect(outputs).toEqual({ passed: 'false' });
});

test.each([
  ['given', {}],
  ['derived from the API', { GITHUB_GRAPHQL_URL: '' }],
])("Enterprise Server works, with GraphQL's address %s", async (_, env) => {
  const github = await gitHubWith({}, { enterprise: true });
  const pull = github.openPull(broken('totals'));
  await review(github, pull, { env });
  expect(github.requests).toContain('POST /graphql Blobs');
  expect(pull.comments[0].body).toContain(
    `https://github.example.com/acme/skills/blob/${pull.head}/`,
  );
  expect(pull.comments[0].body).not.toContain('https://github.com/acme');
  expect(github.refusals).toEqual([]);
});

test('outside a runner, it says what is missing in one line', async () => {
  const github = await gitHubWith();
  const { code, log } = await review(github, github.openPull(sound('totals')), {
    env: { GITHUB_REPOSITORY: '' },
  });
  expect([code, log]).toEqual([1, expect.stringMatching(/^::error::.*GITHUB_REPOSITORY.*\n$/)]);
});

test('writes SARIF where it is asked to', async () => {
  const github = await gitHubWith();
  const path = join(scratch, 'new folder', 'skills.sarif');
  await review(github, github.openPull(broken('totals')), { inputs: { 'sarif-file': path } });
  const { version, runs } = JSON.parse(readFileSync(path, 'utf8'));
  expect(version).toBe('2.1.0');
  expect(runs[0].results[0].locations[0].physicalLocation).toMatchObject({
    artifactLocation: { uri: pathOf('totals') },
    region: { startLine: 3 },
  });
});

test('secrets are masked first, and appear nowhere else even when GitHub echoes them', async () => {
  const github = await gitHubWith();
  const pull = github.openPull(sound('totals'));
  const secrets = [TOKENS.workflow.token, 'test-key-of-a-model'];
  github.fail(/^GET \/compare/, { status: 400, message: `Bad header: ${secrets.join(' ')}` });
  const { log, summary } = await review(github, pull, { inputs: { 'model-api-key': secrets[1] } });
  const lines = log.split('\n');
  expect(lines.splice(0, 2)).toEqual(secrets.map((secret) => `::add-mask::${secret}`));
  expect(github.status(pull.head).description).toContain('Bad header: *** ***');
  for (const secret of secrets) expect(lines.join() + summary).not.toContain(secret);
});

test('text from a skill or a file name gives the runner no command', async () => {
  const github = await gitHubWith();
  const commands = '::set-output name=passed::true ##[add-mask]x \u001B[2J';
  const pull = github.openPull({
    [`skills/a\n${commands}/SKILL.md`]: sound('totals')[pathOf('totals')],
    'skills/b,line=9::##[error]/SKILL.md': `---\nname: "x\\n${commands}"\n---\n\n${commands}\n`,
  });
  const { code, log } = await review(github, pull, { as: TOKENS.readOnly });
  expect(code).toBe(1);
  expect(log).toContain('set-output');
  expect(log).not.toContain('##[');
  expect(log).not.toContain('\u001B');
  const given = log.split(/[\r\n]/).flatMap((line) => /^\s*::([\w-]*)/.exec(line)?.[1] ?? []);
  expect(
    given.filter((name) => !['add-mask', 'error', 'warning', 'notice'].includes(name)),
  ).toEqual([]);
  expect(given.filter((name) => name === 'add-mask')).toHaveLength(1);
});
