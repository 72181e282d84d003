import { join } from 'node:path';
import { events, installAction, runBundle } from '../../support/github/index.js';
import {
  append,
  broken,
  deadLink,
  edit,
  pathOf,
  sound,
  textOf,
} from '../../support/github/skills.js';
import { gitHubWith, pathsIn, run, scratch } from './harness.js';

const CONFIG = '.github/skill-scorecard.yml';
const RATES = 'skills/totals/references/rates.md';
const rates = { [RATES]: '# Rates\n\nThe standard rate is 21%.\n' };
const linking = append(sound('totals'), `\n${deadLink('rates')}`);

const installed = installAction(join(scratch, 'action'));
const review = (github, pull, options = {}) =>
  runBundle(installed, github, events.pullRequest(pull), options);
const errorsIn = ({ report }) =>
  report.skills
    .flatMap(({ scorecards }) => scorecards[0].findings)
    .filter(({ severity }) => severity === 'error');

describe('what is scored is what will be merged', () => {
  const options = { inputs: { gate: 'regressions' } };

  test('a link to a file that the base branch has since added passes', async () => {
    const github = await gitHubWith(sound('totals'));
    const pull = github.openPull(linking);
    github.git.commit('main', { ...rates, ...broken('other') });
    const result = await review(github, pull, options);
    expect([result.code, pathsIn(result), errorsIn(result)]).toEqual([0, [pathOf('totals')], []]);
  });

  test("a link to a file that it has deleted fails, at the head's line", async () => {
    const github = await gitHubWith({ ...sound('totals'), ...rates });
    const pull = github.openPull(linking);
    const longer = edit(sound('totals'), (text) => text.replace('\n\n', '\n\nRound half up.\n\n'));
    github.git.commit('main', { ...longer, [RATES]: null });
    expect((await review(github, pull, options)).code).toBe(1);
    const line = textOf(linking).split('\n').length - 1;
    expect(pull.inline).toMatchObject([{ path: pathOf('totals'), line }]);
    expect(github.refusals).toEqual([]);
  });

  test.each([
    ['deleted a file and the link to it', { ...sound('totals'), [RATES]: null }],
    [
      'moved the skill',
      {
        [pathOf('totals')]: null,
        [RATES]: null,
        'moved/totals/SKILL.md': textOf(linking),
        'moved/totals/references/rates.md': rates[RATES],
      },
    ],
  ])('an edit has no dead link after the base branch %s', async (_, onBase) => {
    const github = await gitHubWith({ ...linking, ...rates });
    const pull = github.openPull(
      edit(linking, (text) => text.replace('\n\n', '\n\nRound up.\n\n')),
    );
    github.git.commit('main', onBase);
    const result = await run(github, pull);
    expect([pathsIn(result), errorsIn(result)]).toEqual([[pathOf('totals')], []]);
  });

  test("a fault that the base branch brought is not the pull request's, and is shown there", async () => {
    const github = await gitHubWith({ ...linking, ...rates });
    const pull = github.openPull({ [RATES]: `${rates[RATES]}Books are at 6%.\n` });
    const tip = github.git.commit('main', append(linking, deadLink('gone')));
    const result = await run(github, pull, { inputs: { ...options.inputs, 'check-run': true } });
    expect([result.succeeded, errorsIn(result)]).toMatchObject([true, [{ status: 'existing' }]]);
    expect(result.summary).not.toContain(`/blob/${pull.head}/${pathOf('totals')}`);
    expect(result.summary).toContain(`/blob/${tip}/${pathOf('totals')}`);
    expect(github.checkRuns[0].output.annotations[0].start_line).toBe(1);
  });
});

describe('settings', () => {
  const BROKEN = { [CONFIG]: 'status-name: skills\nthreshold: Z\n' };

  test('a pull request that breaks them fails at the line, until it mends them', async () => {
    const github = await gitHubWith();
    const pull = github.openPull(BROKEN);
    const { code, report } = await review(github, pull);
    expect([code, report.findings]).toMatchObject([1, [{ path: CONFIG, line: 2 }]]);
    expect(github.status(pull.head)).toMatchObject({
      state: 'failure',
      description: expect.stringContaining(CONFIG),
    });
    expect(pull.comments[0].body).toMatch(/^### ❌ Failed.*"Z" is not a grade/s);

    pull.push({ [CONFIG]: 'threshold: B\n' });
    expect((await review(github, pull)).code).toBe(0);
    expect(pull.comments[0].body).not.toContain('not a grade');
  });

  test('so does one that deletes the rubric that they name, in the queue too', async () => {
    const github = await gitHubWith({
      [CONFIG]: 'gate: regressions\nrubric: house.yml\n',
      'house.yml': 'version: 1\nid: house\nextends: recommended\n',
    });
    const pull = github.openPull({ 'house.yml': null });
    const { annotations } = await run(github, events.mergeGroup(pull, pull.baseSha, pull.head));
    expect(annotations[0]).toMatchObject({ level: 'error', file: CONFIG, startLine: 2 });
    expect(github.status(pull.head).state).toBe('failure');
  });

  test('one that repairs them is reviewed under the defaults, not under its own', async () => {
    const github = await gitHubWith(BROKEN);
    const pull = github.openPull({ [CONFIG]: 'gate: "off"\nstatus-name: other\n' });
    const { code, summary } = await review(github, pull);
    expect([code, github.status(pull.head, 'skills').state]).toEqual([0, 'success']);
    expect(summary).toMatch(/do not load.*reviewed under the default settings/);
    pull.push(broken('totals'));
    await run(github, pull);
    expect(github.status(pull.head, 'skills').state).toBe('failure');
  });

  test('one that repairs a rubric named by an input is too', async () => {
    const github = await gitHubWith({ 'house.yml': 'version: 1\nid: house\nextends: nothing\n' });
    const pull = github.openPull({ 'house.yml': 'version: 1\nid: house\nextends: recommended\n' });
    const { succeeded, report } = await run(github, pull, { inputs: { rubric: './house.yml' } });
    expect([succeeded, report.rubrics]).toEqual([true, ['recommended']]);
  });

  test('one that leaves them broken is an error, with its own fault', async () => {
    const github = await gitHubWith(BROKEN);
    const pull = github.openPull({ [CONFIG]: 'status-name: skills\nthreshold: Y\n' });
    await run(github, pull);
    expect(github.statuses).toMatchObject([
      { state: 'error', description: expect.stringContaining('"Y"') },
    ]);
  });
});

describe('two pull requests with one head commit', () => {
  async function twoPulls() {
    const github = await gitHubWith();
    github.git.commit('lenient', { [CONFIG]: 'gate: "off"\n' }, github.git.resolve('main'));
    const failing = github.openPull(broken('totals'));
    const passing = github.openPull({}, { base: 'lenient', sameHeadAs: failing });
    return { github, failing, passing, state: () => github.status(failing.head).state };
  }

  test.each([true, false])('a pass never replaces the failure (comment: %s)', async (comment) => {
    const { github, failing, passing, state } = await twoPulls();
    await review(github, failing, { inputs: { comment } });
    const { code, log } = await review(github, passing, { inputs: { comment } });
    expect(github.statuses.map((each) => each.state)).toEqual(['failure', 'failure']);
    expect([code, log]).toEqual([0, expect.stringMatching(/^::warning::.*#1 has the same head/m)]);
    failing.state = 'closed';
    await run(github, passing, { inputs: { comment } });
    expect(state()).toBe('success');
  });

  test('the status is green once each has passed, in any order', async () => {
    const { github, failing, passing, state } = await twoPulls();
    const states = [];
    for (const [pull, gate] of [
      [failing, 'threshold'],
      [passing, 'threshold'],
      [passing, 'off'],
      [failing, 'off'],
    ]) {
      await run(github, pull, { inputs: { gate } });
      states.push(state());
    }
    expect(states).toEqual(['failure', 'failure', 'failure', 'success']);
  });

  test('a failure that arrives while the success is on its way is put back', async () => {
    const { github, failing, passing, state } = await twoPulls();
    github.fail(/^POST \/statuses/, { before: () => run(github, failing) });
    await run(github, passing);
    expect([github.statuses.length, state()]).toEqual([3, 'failure']);
  });
});
