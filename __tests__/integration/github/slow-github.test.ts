import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { events, installAction, runBundle, TOKENS } from '../../support/github/index.js';
import {
  append,
  broken,
  deadLink,
  many,
  pathOf,
  sound,
  withDeadLinks,
} from '../../support/github/skills.js';
import { gitHubWith, pathsIn, run, scratch } from './harness.js';

const installed = installAction(join(scratch, 'action'));
const review = (github, pull, options = {}) =>
  runBundle(installed, github, events.pullRequest(pull), options);

describe('a diff that takes GitHub too long', () => {
  const TOO_SLOW = {
    status: 422,
    message: 'Sorry, this diff is taking too long to generate.',
    times: Infinity,
  };

  test('is worked out from the trees, against the true merge base', async () => {
    const github = await gitHubWith({ ...sound('totals'), ...broken('old') });
    const pull = github.openPull(append(sound('totals'), 'Round half up.\n'));
    pull.baseSha = github.git.commit('main', sound('old'));
    github.fail(/files$|compare/, TOO_SLOW);
    const result = await review(github, pull);
    expect([result.code, pathsIn(result)]).toEqual([0, [pathOf('totals')]]);

    pull.push(broken('totals'));
    expect((await review(github, pull)).code).toBe(1);
    expect(github.status(pull.head).state).toBe('failure');
    expect(pull.comments[0].body).toContain(`${pathOf('totals')}?plain=1#L3`);
  });

  test('for a push and in the queue too', async () => {
    const github = await gitHubWith(broken('old'));
    const pull = github.openPull(sound('totals'));
    github.fail(/compare/, TOO_SLOW);
    const range = [pull.baseSha, pull.head];
    for (const event of [events.push(...range), events.mergeGroup(pull, ...range)]) {
      expect(pathsIn(await run(github, event))).toEqual([pathOf('totals')]);
    }
  });
});

// Loaded before the action, it runs the timeouts 50 times as fast and prints those that expire.
const FAST_CLOCK = `
const timeout = AbortSignal.timeout.bind(AbortSignal);
let expired = 0;
AbortSignal.timeout = (milliseconds) => {
  const [start, signal] = [expired, timeout(milliseconds / 50)];
  signal.addEventListener('abort', () => (expired = Math.max(expired, start + milliseconds)));
  return signal;
};
process.on('exit', () => console.log('Timeouts in a row: ' + expired));`;

test('a run that GitHub never answers gives up within two minutes', async () => {
  const github = await gitHubWith();
  const pull = github.openPull(sound('totals'));
  github.fail(/./, { hang: true, times: Infinity });
  const clock = join(scratch, 'clock.cjs');
  writeFileSync(clock, FAST_CLOCK);
  const env = { NODE_OPTIONS: `--require ${JSON.stringify(clock)}` };
  const { code, log } = await review(github, pull, { env });
  expect([code, log]).toEqual([
    1,
    expect.stringMatching(/^::error::GitHub did not answer within/m),
  ]);
  expect(github.requests.at(-1)).toBe(`POST /statuses/${pull.head}`);
  const milliseconds = Number(/Timeouts in a row: (\d+)/.exec(log)[1]);
  expect(milliseconds).toBeGreaterThanOrEqual(30_000);
  expect(milliseconds).toBeLessThanOrEqual(110_000);
});

describe('threads', () => {
  const resolvedIn = ({ inline }) => inline.filter(({ resolvedBy }) => resolvedBy).length;

  test('are resolved in small batches, by the first run that may', async () => {
    const github = await gitHubWith();
    const pull = github.openPull(withDeadLinks('totals', 30));
    await run(github, pull);
    pull.push(sound('totals'));
    const { requests } = await run(github, pull);
    expect(pull.inline.filter(({ body }) => body.startsWith('✅'))).toHaveLength(30);
    expect([resolvedIn(pull), requests.filter((name) => /PATCH \/pulls/.test(name))]).toEqual([
      0,
      [],
    ]);
    await review(github, pull, { as: TOKENS.contents });
    expect(resolvedIn(pull)).toBe(30);
    expect((await run(github, pull)).requests).not.toContain('POST /graphql Settle');
  });

  test('and scorecards with the markers of version 1.0 are taken up', async () => {
    const github = await gitHubWith();
    const pull = github.openPull(sound('totals'));
    const login = TOKENS.contents.login;
    pull.comment(login, 'Failed\n\n<!-- skill-scorecard:v1 scorecard use=32ca6122a8 -->');
    pull.inline.push({
      id: 99,
      node_id: 'comment-99',
      user: { login },
      line: null,
      body: '✅ **Fixed.**\n\n<!-- skill-scorecard:v1 finding use=32ca6122a8 skill=0123456789 finding=0123456789abcdef rule=0123456789 state=fixed -->',
    });
    await review(github, pull, { as: TOKENS.contents });
    expect(pull.comments).toMatchObject([{ body: expect.stringContaining('Passed') }]);
    expect(resolvedIn(pull)).toBe(1);
  });
});

test('a review of three skills takes at most 8 round trips in a row, with its writes in order', async () => {
  const page = (n, text) => ({ [`skills/skill-${n}/references/notes.md`]: `# ${text} ${n}\n` });
  const github = await gitHubWith({
    '.github/skill-scorecard.yml': 'gate: regressions\n',
    '.claude/skills': { link: '../skills' },
    ...many(5, (n) => ({ ...sound(`skill-${n}`), ...page(n, 'Old') })),
  });
  const pull = github.openPull(
    many(3, (n) => ({ ...withDeadLinks(`skill-${n}`, 1), ...page(n, 'New') })),
  );
  github.git.commit('main', { 'README.md': 'More\n' });
  // No answer leaves before the requests that were sent with it have arrived.
  github.delay = 300;
  await review(github, pull);
  expect(github.roundTrips()).toBeLessThanOrEqual(7);

  const start = github.requests.length;
  pull.push(many(3, (n) => append(sound(`skill-${n}`), `\n${deadLink('added')}`)));
  await review(github, pull);
  expect(github.roundTrips(start)).toBeLessThanOrEqual(8);
  expect(github.requests.slice(-4).map((name) => name.replace(/\/[\da-f]+$/, ''))).toEqual([
    'PATCH /issues/comments',
    'POST /pulls/1/reviews',
    'POST /graphql Settle',
    'POST /statuses',
  ]);
  expect(new Set(github.depths.slice(-4)).size).toBe(4);
});
