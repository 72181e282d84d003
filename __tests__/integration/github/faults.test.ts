import { TOKENS } from '../../support/github/index.js';
import { broken, sound, withDeadLinks } from '../../support/github/skills.js';
import { gitHubWith, run } from './harness.js';

describe('a rate limit', () => {
  const inSeconds = (seconds) => String(Math.floor(Date.now() / 1000) + seconds);
  const spent = (seconds) => ({
    'x-ratelimit-remaining': '0',
    'x-ratelimit-reset': inSeconds(seconds),
  });
  const secondary = { status: 403, message: 'You have exceeded a secondary rate limit' };

  test.each([
    ['with retry-after', /files$/, () => ({ status: 429, headers: { 'retry-after': '7' } }), [7]],
    [
      'on a write',
      /^POST .*reviews$/,
      () => ({ ...secondary, headers: { 'retry-after': '9' } }),
      [9],
    ],
    [
      'until its reset',
      /compare/,
      () => ({ status: 403, headers: spent(100) }),
      [expect.closeTo(100, -2)],
    ],
    ['that names no time', /^POST \/statuses/, () => ({ ...secondary, times: 2 }), [60, 120]],
    [
      'of GraphQL',
      /Blobs/,
      () => ({ rewrite: () => ({ errors: [{ type: 'RATE_LIMITED' }] }) }),
      [60],
    ],
  ])('%s is waited out', async (_, when, faultOf, expected) => {
    const github = await gitHubWith();
    const pull = github.openPull(broken('totals'));
    github.fail(when, faultOf());
    expect((await run(github, pull)).waits).toEqual(expected);
    expect([github.status(pull.head).state, pull.reviews.length]).toEqual(['failure', 1]);
  });

  test.each([
    ['an hour long', () => ({ status: 403, headers: spent(3600) }), []],
    ['that never ends', () => ({ ...secondary, times: Infinity }), [60, 120]],
    [
      'that always asks for a second',
      () => ({ status: 429, headers: { 'retry-after': '1' }, times: Infinity }),
      [1, 1, 1, 1],
    ],
  ])('%s is an error', async (_, faultOf, expected) => {
    const github = await gitHubWith();
    const pull = github.openPull(sound('totals'));
    github.fail(/files$/, faultOf());
    expect(await run(github, pull)).toMatchObject({ succeeded: false, waits: expected });
    expect(github.status(pull.head)).toMatchObject({
      state: 'error',
      description: expect.stringContaining('rate limit'),
    });
  });
});

test('a review that is refused loses no finding: the scorecard gives its fix', async () => {
  const github = await gitHubWith();
  const [accepted, refused] = [1, 2].map(() => github.openPull(broken('totals')));
  await run(github, accepted);
  github.fail(/^POST .*reviews$/, { status: 422, message: 'Line could not be resolved' });
  const { annotations } = await run(github, refused);
  const fix = accepted.suggestions()[0].text.trim();
  expect(accepted.comments[0].body).not.toContain(fix);
  expect(refused.comments.map(({ body }) => body)).toEqual([expect.stringContaining(fix)]);
  expect(annotations[0]).toMatchObject({
    level: 'warning',
    message: expect.stringContaining('in the scorecard'),
  });
  expect(github.status(refused.head).state).toBe('failure');
});

test.each([true, false])(
  'a 502 on annotations (saved: %s) leaves each of them once',
  async (afterWrite) => {
    const github = await gitHubWith();
    const pull = github.openPull(withDeadLinks('totals', 60));
    github.fail(/^PATCH \/check-runs/, { status: 502, afterWrite });
    const { report } = await run(github, pull, { inputs: { 'check-run': true, comment: false } });
    expect(github.faults[0].times).toBe(0);
    expect(github.checkRuns[0].output.annotations).toHaveLength(
      report.skills[0].scorecards[0].findings.length,
    );
  },
);

test('a refused read names the permissions', async () => {
  const github = await gitHubWith();
  const pull = github.openPull(sound('totals'));
  github.fail(/compare/, { status: 403, message: 'Resource not accessible by integration' });
  const { annotations } = await run(github, pull);
  expect(annotations[0].message).toMatch(/^GitHub answered 403: .*"contents: read"/);
});

describe('a fault at each request in turn', () => {
  const options = { as: TOKENS.contents, inputs: { 'check-run': true } };
  const CONFIG = { '.github/skill-scorecard.yml': 'status-name: skills\n' };
  const scenarios = {
    'the first run': async (github) =>
      github.openPull({ ...broken('one'), ...withDeadLinks('two', 1) }),
    'a later push': async (github) => {
      const pull = github.openPull(broken('one'));
      await run(github, pull, options);
      pull.push({ ...sound('one'), ...broken('two') });
      return pull;
    },
  };
  // The first three pass, and must leave no trace. The last outlasts every retry.
  const faults = {
    'a 502 after the request took effect': { status: 502, afterWrite: true },
    'a lost connection': { drop: true },
    'an answer cut short': { cut: true },
    'a lasting 500': { status: 500, times: Infinity },
  };

  const stateOf = (github, pull) => ({
    posts: [pull.comments, pull.reviews, pull.inline].map((posts) =>
      posts.map(({ body, path, line, resolvedBy }) => ({ body, path, line, resolvedBy })),
    ),
    statuses: Object.fromEntries(
      github.statuses.map(({ sha, context, state, description }) => [
        sha + context,
        [state, description],
      ]),
    ),
    checkRun: github.checkRuns.at(-1).output,
  });

  describe.each(Object.keys(scenarios))('of %s', (scenario) => {
    test.each(Object.keys(faults))('%s', async (name) => {
      const github = await gitHubWith(CONFIG);
      const pull = await scenarios[scenario](github);
      const { comments, reviews, inline } = pull;
      const start = JSON.stringify([
        { comments, reviews, inline },
        { statuses: github.statuses, checkRuns: [] },
      ]);
      const rewind = () =>
        JSON.parse(start).forEach((part, index) => Object.assign([pull, github][index], part));
      const { requests } = await run(github, pull, options);
      const clean = stateOf(github, pull);
      expect(requests.length).toBeGreaterThan(12);

      for (const [position, request] of requests.entries()) {
        rewind();
        const withoutIds = (text) => text.replace(/\d+$/, '');
        const isAlike = (each) => withoutIds(each) === withoutIds(request);
        // Requests that are sent together arrive in any order, so the fault counts only its own kind.
        let earlier = requests.slice(0, position).filter(isAlike).length;
        github.fail((each) => isAlike(each) && earlier-- <= 0, faults[name]);
        const { succeeded } = await run(github, pull, options);
        expect([request, succeeded, github.faults.splice(0)[0].times]).toEqual([
          request,
          false,
          faults[name].times ?? 0,
        ]);
        expect(['failure', 'error', undefined]).toContain(
          github.status(pull.head, 'skills')?.state,
        );
        if (faults[name].times) await run(github, pull, options);
        else expect([request, github.checkRuns.length]).toEqual([request, 1]);
        expect({ request, ...stateOf(github, pull) }).toEqual({ request, ...clean });
      }
    });
  });
});
