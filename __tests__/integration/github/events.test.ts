import { events, TOKENS } from '../../support/github/index.js';
import { append, broken, many, pathOf, sound, withDeadLinks } from '../../support/github/skills.js';
import { gitHubWith, pathsIn, run } from './harness.js';

const REPOSITORY = { ...broken('debt'), ...sound('totals') };
const statusesOf = ({ statuses }) =>
  statuses.map(({ sha, context, state }) => [sha, context, state]);

test.each([
  ['pull_request_target', (pull) => events.pullRequest(pull, 'pull_request_target'), {}],
  [
    'an event with only a number',
    () => ({ name: 'pull_request', payload: { pull_request: { number: 1 } } }),
    {},
  ],
  ['workflow_dispatch with pr-number', (pull) => events.dispatch(pull.baseSha), { 'pr-number': 1 }],
])('%s reviews the head of the pull request', async (_, eventOf, inputs) => {
  const github = await gitHubWith(REPOSITORY);
  const pull = github.openPull(broken('totals'), { fork: 'someone/skills' });
  expect(pathsIn(await run(github, eventOf(pull), { inputs }))).toEqual([pathOf('totals')]);
  expect(statusesOf(github)).toEqual([[pull.head, 'skill-scorecard', 'failure']]);
  expect(pull.suggestions()).toHaveLength(1);
});

test.each([
  [
    'an unknown pull request',
    'workflow_dispatch',
    { 'pr-number': 9 },
    /^pr-number: .* no pull request 9$/,
  ],
  [
    'a pr-number that is none',
    'workflow_dispatch',
    { 'pr-number': '1; ls' },
    /^pr-number: "1; ls" is not a number/,
  ],
  [
    'an event with nothing to review',
    'release',
    {},
    /"release".*give pr-number, or run on pull_request/,
  ],
  ['an empty token', 'schedule', { 'github-token': '' }, /^github-token: /],
])('%s gets one line and writes nothing', async (_, name, inputs, message) => {
  const github = await gitHubWith();
  const result = await run(
    github,
    { name, payload: {}, sha: github.git.resolve('main') },
    { inputs },
  );
  expect(result).toMatchObject({
    succeeded: false,
    writes: [],
    annotations: [{ level: 'error', message: expect.stringMatching(message) }],
  });
});

test.each(['dispatch', 'schedule'])(
  '%s audits every skill, under a status of its own',
  async (name) => {
    const github = await gitHubWith(REPOSITORY);
    const main = github.git.resolve('main');
    const result = await run(github, events[name](main), { inputs: { 'status-name': 'skills' } });
    expect(pathsIn(result)).toEqual([pathOf('debt'), pathOf('totals')]);
    expect(statusesOf(github)).toEqual([[main, 'skills/audit', 'failure']]);
    expect(result.summary).toMatch(/\| +Grade +\|[\s\S]*totals/);
    expect([result.succeeded, result.writes.length]).toEqual([false, 1]);
  },
);

describe('push', () => {
  test('gates the skills in its range, under a status of its own', async () => {
    const github = await gitHubWith(REPOSITORY);
    const before = github.git.resolve('main');
    github.git.commit('main', sound('added'));
    const after = github.git.commit('main', { 'README.md': 'More\n' });
    expect(pathsIn(await run(github, events.push(before, after)))).toEqual([pathOf('added')]);
    expect(statusesOf(github)).toEqual([[after, 'skill-scorecard/push', 'success']]);
  });

  test('sees past the 300 files of a comparison', async () => {
    const github = await gitHubWith(REPOSITORY);
    const before = github.git.resolve('main');
    const after = github.git.commit('main', {
      ...many(300, (n) => ({ [`a/${n}`]: `${n}` })),
      ...broken('totals'),
    });
    const result = await run(github, events.push(before, after));
    expect(pathsIn(result)).toEqual([pathOf('totals')]);
    expect(result.annotations[0]).toMatchObject({ level: 'error', file: pathOf('totals') });
  });

  test.each([
    ['a new branch', undefined],
    ['a branch whose earlier commit is gone', 'f'.repeat(40)],
  ])('scores every skill of %s', async (_, before) => {
    const github = await gitHubWith(REPOSITORY);
    expect(
      pathsIn(await run(github, events.push(before, github.git.resolve('main')))),
    ).toHaveLength(2);
  });

  test('does nothing for a deleted branch', async () => {
    const github = await gitHubWith(REPOSITORY);
    const result = await run(github, events.push(github.git.resolve('main'), undefined));
    expect(result).toMatchObject({ succeeded: true, requests: [] });
  });
});

test.each([
  [[], 'failure'],
  [['skill-scorecard:override'], 'success'],
])('merge_group gates its range under the required name, with labels %j', async (labels, state) => {
  const github = await gitHubWith(REPOSITORY);
  const pull = Object.assign(github.openPull(broken('totals')), { labels });
  const queued = github.git.commit('queue', broken('totals'), pull.baseSha);
  const result = await run(github, events.mergeGroup(pull, pull.baseSha, queued));
  expect(pathsIn(result)).toEqual([pathOf('totals')]);
  expect(statusesOf(github)).toEqual([[queued, 'skill-scorecard', state]]);
  expect(pull.comments).toEqual([]);
});

test('merge_group needs no permission to read pull requests', async () => {
  const github = await gitHubWith();
  const pull = github.openPull(sound('totals'));
  github.fail(/pulls/, { status: 403, times: Infinity });
  await run(github, events.mergeGroup(pull, pull.baseSha, pull.head));
  expect(statusesOf(github)).toEqual([[pull.head, 'skill-scorecard', 'success']]);
});

describe('a token that may not write', () => {
  test.each([
    ['a fork', { fork: 'someone/skills' }, TOKENS.readOnly, /fork's token.*workflow_run/],
    [
      'Dependabot',
      { author: 'dependabot[bot]' },
      TOKENS.readOnly,
      /give the job "pull-requests: write"/,
    ],
    [
      'a job without statuses',
      {},
      TOKENS.commentsOnly,
      /give the job "checks: write" and "statuses: write"/,
    ],
  ])('of %s keeps the verdict, with one notice', async (_, options, as, remedy) => {
    const github = await gitHubWith();
    for (const [files, passes] of [
      [sound('totals'), true],
      [broken('totals'), false],
    ]) {
      const result = await run(github, github.openPull(files, options), {
        as,
        inputs: { 'check-run': true },
      });
      expect([result.succeeded, result.outputs.passed]).toEqual([passes, String(passes)]);
      expect(result.annotations.filter(({ level }) => level !== 'error')).toEqual([
        { level: 'notice', message: expect.stringMatching(remedy) },
      ]);
    }
  });

  test('still sets the status if it may, and annotates no old debt of a passing skill', async () => {
    const github = await gitHubWith(withDeadLinks('debt', 3));
    const pull = github.openPull({
      ...append(withDeadLinks('debt', 3), 'More.\n'),
      ...withDeadLinks('totals', 12),
    });
    const { annotations } = await run(github, pull, {
      as: TOKENS.statusOnly,
      inputs: { gate: 'regressions', threshold: 'A' },
    });
    expect(github.status(pull.head).state).toBe('failure');
    expect(annotations.flatMap(({ file }) => file ?? [])).toEqual(Array(10).fill(pathOf('totals')));
  });
});

describe('workflow_run', () => {
  test.each([{ fork: 'someone/skills' }, { author: 'dependabot[bot]' }])(
    'gives %j the full review, and exits 0',
    async (options) => {
      const github = await gitHubWith(REPOSITORY);
      github.openPull(sound('other'), options);
      const pull = github.openPull(broken('totals'), options);
      const { succeeded, outputs } = await run(github, events.workflowRun(pull));
      expect([succeeded, outputs.passed]).toEqual([true, 'false']);
      expect(statusesOf(github)).toEqual([[pull.head, 'skill-scorecard', 'failure']]);
      expect([pull.comments.length, pull.suggestions().length]).toEqual([1, 1]);
    },
  );

  test('carries the gate itself when it cannot post', async () => {
    const github = await gitHubWith();
    const pull = github.openPull(broken('totals'), { fork: 'someone/skills' });
    expect((await run(github, events.workflowRun(pull), { as: TOKENS.readOnly })).succeeded).toBe(
      false,
    );
  });

  test.each([
    ['whose own run could write', {}, 'pull_request', () => {}],
    ['that was a push', { fork: 'someone/skills' }, 'push', () => {}],
    [
      'whose head has moved on',
      { fork: 'someone/skills' },
      'pull_request',
      (pull) => pull.push(sound('totals')),
    ],
    [
      'from a namesake branch of another fork',
      { fork: 'someone/skills' },
      'pull_request',
      (pull) => (pull.headRepository = 'someone/other'),
    ],
  ])('skips a run %s', async (_, options, trigger, then) => {
    const github = await gitHubWith();
    const pull = github.openPull(broken('totals'), options);
    const event = events.workflowRun(pull, trigger);
    then(pull);
    expect(await run(github, event)).toMatchObject({ succeeded: true, writes: [], outputs: {} });
  });
});

test('check-run adds the scorecard and every annotation', async () => {
  const github = await gitHubWith();
  const pull = github.openPull({
    ...withDeadLinks('one', 60),
    ...withDeadLinks('two', 60),
    ...broken('three'),
  });
  const { report } = await run(github, pull, { inputs: { 'check-run': true } });
  const findings = report.skills.flatMap(({ scorecards }) => scorecards[0].findings);
  expect(github.checkRuns).toMatchObject([
    { name: 'skill-scorecard/report', head_sha: pull.head, conclusion: 'failure' },
  ]);
  const { summary, annotations } = github.checkRuns[0].output;
  expect(summary.split('\n')[0]).toBe(pull.comments[0].body.split('\n')[0]);
  expect(findings.length).toBeGreaterThan(120);
  expect(annotations).toHaveLength(findings.length);
});

test('comment: false leaves only the status', async () => {
  const github = await gitHubWith();
  const pull = github.openPull(broken('totals'));
  const { writes, summary } = await run(github, pull, { inputs: { comment: false } });
  expect(writes).toEqual([`POST /statuses/${pull.head}`]);
  expect(summary).toContain('totals');
});
