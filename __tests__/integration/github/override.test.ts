import { join } from 'node:path';
import { events, installAction, runBundle, TOKENS } from '../../support/github/index.js';
import {
  append,
  broken,
  deadLink,
  pathOf,
  sound,
  withDeadLinks,
} from '../../support/github/skills.js';
import { gitHubWith, run, scratch } from './harness.js';

const LABEL = 'skill-scorecard:override';
const installed = installAction(join(scratch, 'action'));
const withoutActivity = (github) => github.fail(/activity$/, { status: 404, times: Infinity });

test('the label covers the failures that stood, until it is applied again', async () => {
  const github = await gitHubWith();
  const pull = github.openPull(broken('totals'));
  const on = (action, label) => runBundle(installed, github, events.activity(pull, action, label));
  pull.label(LABEL);
  expect((await on('labeled', LABEL)).code).toBe(0);
  pull.push(sound('other'));
  expect((await on('synchronize')).code).toBe(0);

  pull.push(broken('other'));
  const { code, outputs, report } = await on('synchronize');
  expect([code, outputs.passed, report.overriddenBy]).toEqual([1, 'false', undefined]);
  expect(github.status(pull.head)).toMatchObject({
    state: 'failure',
    description: expect.stringMatching(/apply it again/),
  });
  expect(pull.comments[0].body).toContain(`since failed in \`${pathOf('other')}\`. To accept`);
  pull.label('bug');
  expect((await on('labeled', 'bug')).code).toBe(1);

  pull.unlabel(LABEL);
  pull.label(LABEL);
  expect((await on('labeled', LABEL)).code).toBe(0);
  expect(github.status(pull.head).description).toMatch(/^Passed by override/);
});

test.each([
  ['from the pushes, with no comments', { inputs: { comment: false } }, () => {}],
  ["from a fork's pushes, with no writes", { as: TOKENS.readOnly }, () => {}],
  ['from the scorecard', {}, withoutActivity],
  [
    'from the scorecard alone',
    {},
    (github) => github.fail(/events$/, { status: 403, times: Infinity }),
  ],
])('with no run on the label, what it covers is known %s', async (_, options, prepare) => {
  const github = await gitHubWith();
  prepare(github);
  const files = withDeadLinks('totals', 2);
  const pull = github.openPull(files, { fork: 'someone/skills' });
  const strict = { ...options, inputs: { threshold: '100%', ...options.inputs } };
  const passesAfter = async (edits) => {
    pull.push(edits);
    return (await run(github, events.activity(pull, 'synchronize'), strict)).succeeded;
  };
  expect(await passesAfter({ 'README.md': 'More\n' })).toBe(false);
  pull.label(LABEL);
  expect(await passesAfter(withDeadLinks('totals', 1))).toBe(true);
  expect(await passesAfter(append(files, deadLink('added')))).toBe(false);
  expect(await passesAfter({ 'README.md': 'Still more\n' })).toBe(false);
  expect(await passesAfter(files)).toBe(true);
});

test('a label applied while everything passed covers nothing, in the queue too', async () => {
  const github = await gitHubWith();
  const pull = github.openPull(sound('totals'));
  pull.label(LABEL);
  pull.push(broken('totals'));
  expect((await run(github, events.activity(pull, 'synchronize'))).succeeded).toBe(false);
  const queued = events.mergeGroup(pull, pull.baseSha, pull.head);
  expect((await run(github, queued)).succeeded).toBe(false);
});

test('with no record of when it was applied, a push is not covered and a re-run is', async () => {
  const github = await gitHubWith();
  withoutActivity(github);
  const pull = github.openPull(sound('totals'));
  pull.push(broken('totals'));
  const unlabelled = events.activity(pull, 'synchronize');
  pull.label(LABEL);
  const options = { inputs: { comment: false } };
  expect((await run(github, unlabelled, options)).succeeded).toBe(true);
  pull.push(broken('other'));
  expect((await run(github, events.activity(pull, 'synchronize'), options)).succeeded).toBe(false);
});

test.each([
  ['while it scores', /Blobs/, ['failure']],
  ['while it comments', /^POST .*reviews$/, ['failure']],
  ['while its status is on the way', /^POST \/statuses/, ['success', 'failure']],
])('a run ends red when the label is removed %s', async (_, moment, states) => {
  const github = await gitHubWith();
  const pull = github.openPull(broken('totals'));
  pull.label(LABEL);
  github.fail(moment, { before: () => pull.unlabel(LABEL) });
  const event = events.activity(pull, 'labeled', LABEL);
  const { code, outputs, summary } = await runBundle(installed, github, event);
  expect([code, outputs.passed]).toEqual([1, 'false']);
  expect(github.statuses.map(({ state }) => state)).toEqual(states);
  expect([pull.comments.length, pull.reviews.length]).toEqual([1, 1]);
  expect(pull.comments[0].body + summary).not.toContain('override');
});
