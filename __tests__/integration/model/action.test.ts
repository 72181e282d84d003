import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { stringify } from 'yaml';
import { gitHubWith, run, scratch } from '../github/harness.js';
import { folderWith } from '../../support/cli.js';
import { events, installAction, runBundle } from '../../support/github/index.js';
import { cast, isGrading, judged, SCENARIOS } from '../../support/models/actors.js';
import { KEY, MODELS, RUBRIC, serve, SKILL } from '../../support/models/harness.js';
import { skillText } from '../../support/skills.js';

const [MODEL] = MODELS;
const [FILE, OWN, OVERRIDES] = ['SKILL.md', 'evals/scenarios.yml', 'evals/overrides.yml'].map(
  (name) => `${SKILL}/${name}`,
);
const EDITED = { [FILE]: `${skillText()}\nReport in euros.\n` };
const OVERRIDE = `version: 1\noverrides:\n  - { scenario: edit-export, agent: ${MODEL}, outcome: pass, reason: It declined. }\n`;

/** A repository with the skill and its scenarios, and a review that asks a model on loopback. */
async function repository({ settings = {}, files = {}, respond = cast } = {}) {
  const api = await serve(respond);
  const config = { 'scenario-runs': 1, 'model-cache': folderWith(), ...settings };
  const github = await gitHubWith({
    '.github/skill-scorecard.yml': stringify(config),
    'small.yml': RUBRIC,
    [FILE]: skillText(),
    [OWN]: SCENARIOS,
    ...files,
  });
  const inputs = { model: MODEL, 'model-api-key': KEY, 'model-base-url': api.url };
  const review = async (event, more = { scenarios: true }) => {
    const result = await run(github, event, { inputs: { ...inputs, ...more } });
    return { ...result, skill: result.report?.skills[0] };
  };
  return { api, github, inputs, review };
}

test("the built action posts the opinion, a model's rewrite and the matrix, and asks nothing twice", async () => {
  const weak = 'A guide to supplier invoices.';
  const description =
    'Totals the line items of supplier invoices in CSV exports. Use when the user asks to add up an invoice.';
  const respond = (request) =>
    request.schema && !isGrading(request) ? judged(request, { description }) : cast(request);
  const { api, github, inputs } = await repository({ respond });
  const pull = github.openPull({ [FILE]: skillText({ description: weak }) });
  const installed = installAction(join(scratch, 'action'));
  const review = () =>
    runBundle(installed, github, events.pullRequest(pull), {
      inputs: { ...inputs, scenarios: true },
    });

  const { code, report, log } = await review();
  const [{ body }] = pull.comments;
  expect(code).toBe(0);
  expect(body).toContain(`Opinion of \`${MODEL}\``);
  expect(body).toMatch(/\| `edit-export` \| red flag \| ❌ fail \(fail\) \|/);
  expect(body).toContain(`Model usage: ${api.requests.length} calls`);
  expect(pull.suggestions()).toMatchObject([{ first: 3, text: `description: ${description}\n` }]);
  expect(pull.inline[0].body).toContain(MODEL);
  expect(report.skills[0].behaviour.agents[0].passRate).toBe(66.7);
  expect(new Set(api.requests.map(({ key }) => key))).toEqual(new Set([KEY]));
  expect(log.replace(`::add-mask::${KEY}`, '') + body).not.toContain(KEY);

  expect((await review()).report.usage.calls).toBe(0);
  expect([pull.comments.length, pull.inline.length, github.refusals]).toEqual([1, 1, []]);
});

test('the page of traces is an output, when scenarios ran', async () => {
  const { github, review } = await repository();
  const pull = github.openPull(EDITED);
  const { outputs } = await review(pull);
  expect(readFileSync(outputs['behaviour-report'], 'utf8')).toContain('A skill fits.');
  const { skill, outputs: without } = await review(pull, {});
  expect([skill.behaviour, without['behaviour-report']]).toEqual([undefined, undefined]);
});

test('a fork gets no calls, unless the base branch allows it', async () => {
  const allowing = { '.github/skill-scorecard.yml': 'model-forks: true\n' };
  const closed = await repository();
  const pull = closed.github.openPull({ ...EDITED, ...allowing }, { fork: 'someone/skills' });
  const { succeeded } = await closed.review(events.pullRequest(pull, 'pull_request_target'));
  expect([succeeded, closed.api.requests]).toEqual([true, []]);
  expect(pull.comments[0].body).toContain('comes from a fork');

  const { github, review } = await repository({ settings: { 'model-forks': true } });
  const { skill } = await review(github.openPull(EDITED, { fork: 'someone/skills' }));
  expect([skill.opinion.scorecards.length, skill.behaviour.rows.length]).toEqual([1, 3]);
});

test('scenarios without a model are a wrong setting', async () => {
  const { github, review } = await repository();
  const { annotations } = await review(github.openPull(EDITED), { scenarios: true, model: '' });
  expect(annotations[0].message).toMatch(/^scenarios: there is no agent/);
});

describe('a pull request cannot grade itself:', () => {
  const settings = { 'min-pass-rate': '80%' };

  test('its own overrides wait until it is merged', async () => {
    const { github, review } = await repository({ settings });
    const pull = github.openPull({ [OVERRIDES]: OVERRIDE });
    const { succeeded, skill } = await review(pull);
    expect([succeeded, skill.failures]).toEqual([false, ['pass rate below 80%']]);
    expect(pull.comments[0].body).toContain('takes effect after merging');
    expect(github.status(pull.head).description).toContain('pass rate below 80%');
    const queued = await review(events.mergeGroup({ number: 99 }, pull.baseSha, pull.head));
    expect(queued.skill.failures).toEqual(['pass rate below 80%']);
  });

  test("the base branch's tip's apply, and are not taken for its edits", async () => {
    const { github, review } = await repository({ settings });
    const pull = github.openPull(EDITED);
    github.git.commit('main', { [OVERRIDES]: OVERRIDE, [OWN]: SCENARIOS.replace('poem', 'ode') });
    const { succeeded, skill } = await review(pull);
    expect([succeeded, skill.behaviour.notes]).toEqual([true, []]);
    expect(skill.behaviour.rows.filter(({ change }) => change)).toEqual([]);
  });

  test('scenarios that it adds, edits or removes are flagged', async () => {
    const { github, review } = await repository();
    const scenarios = SCENARIOS.replace('the export.', 'the invoice.').replace(
      'id: poem',
      'id: ode',
    );
    const pull = github.openPull({ [OWN]: scenarios });
    const { rows } = (await review(pull)).skill.behaviour;
    expect(rows.map(({ change }) => change)).toEqual([undefined, 'edited', 'added']);
    expect(pull.comments[0].body).toMatch(/2 scenarios added or edited here[\s\S]*removes `poem`/);
  });

  test('removing them all is flagged', async () => {
    const { github, review } = await repository();
    const { report } = await review(github.openPull({ [OWN]: null }));
    expect(report.notes).toEqual([expect.stringMatching(/removes every scenario/)]);
  });

  test.each([
    [settings, ['scenarios not valid']],
    [{}, []],
  ])('breaking them, with %j, fails by %j', async (given, failures) => {
    const { github, review } = await repository({ settings: given });
    const { skill, report } = await review(github.openPull({ [OWN]: 'version: [' }));
    expect(skill.failures).toEqual(failures);
    expect(report.notes).toEqual([expect.stringMatching(/scenarios.yml:1: not valid YAML/)]);
  });
});

describe('the gate', () => {
  const harsh = (request) => judged(request, { dimensions: { depth: { points: 0 } } });
  const rubric = { rubric: 'small.yml' };
  const ADDED = { 'skills/other/SKILL.md': skillText({ name: 'other' }) };

  test.each([
    [{}, EDITED, []],
    [{ 'model-gate': true }, EDITED, ["model's opinion below Good"]],
    [{ 'model-gate': true, gate: 'off' }, EDITED, []],
    [{ 'model-gate': true, gate: 'regressions' }, EDITED, []],
    [{ 'model-gate': true, gate: 'regressions' }, ADDED, ["model's opinion below Good"]],
  ])('with %j weighs a low opinion (%#)', async (settings, change, failures) => {
    const { github, review } = await repository({ settings, respond: harsh });
    const { skill } = await review(github.openPull(change), rubric);
    expect([skill.opinion.scorecards[0].grade, skill.failures]).toEqual(['Poor', failures]);
  });

  test('is not failed by an outage, and the scorecard says so', async () => {
    const settings = { 'model-gate': true, 'min-pass-rate': '80%' };
    const { github, review } = await repository({ settings, respond: () => ({ status: 401 }) });
    const pull = github.openPull(EDITED);
    const { succeeded, skill } = await review(pull);
    expect([succeeded, skill.behaviour.minimum.verdict]).toEqual([true, 'undecided']);
    expect(pull.comments[0].body).toMatch(/^> .*gave no opinion of 1 skill.*key was refused/m);
  });
});
