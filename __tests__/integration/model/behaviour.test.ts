import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeFiles } from '../../support/cli.js';
import { act, cast, grade, isGrading, load, read, SCENARIOS } from '../../support/models/actors.js';
import { MODELS, project, SKILL } from '../../support/models/harness.js';
import { skillText } from '../../support/skills.js';

const LOCAL = MODELS[3];
const ONCE = ['--model', LOCAL, '--runs', '1'];
const FIRST = SCENARIOS.slice(0, SCENARIOS.indexOf('  - id: edit-export'));
const onlyFirst = { [`${SKILL}/evals/scenarios.yml`]: FIRST };
const withAgent = (agent) => (request) => (isGrading(request) ? grade(request) : agent(request));
const outcomesOf = ({ rows }) =>
  rows.map(({ cells: [cell] }) => `${cell.outcome}/${cell.withoutSkill?.outcome}`);

test('the matrix is the same through every provider, with its figures worked out by hand', async () => {
  const { api, test: run } = await project({
    settings: { 'model-release-dates': { [MODELS[0]]: '2025-09-29' } },
  });
  const { code, skill, report } = await run(MODELS.flatMap((model) => ['--model', model]));
  const { rows, agents, method, shortfalls, notes } = skill.behaviour;
  expect([code, notes]).toEqual([0, []]);
  expect(rows.map(({ cells }) => cells.map(({ outcome }) => outcome))).toEqual(
    ['pass', 'fail', 'pass'].map((outcome) => Array(4).fill(outcome)),
  );
  expect(agents).toMatchObject(
    MODELS.map((agent) => ({
      agent,
      passRate: 66.7,
      uplift: { points: 33.3, withSkill: 66.7, withoutSkill: 33.3, scenarios: 3, runs: 18 },
      trigger: { precision: 100, recall: 50, runs: 9 },
      // Two requests in one scenario of three, and one in the others, at 120 tokens each.
      cost: { withSkill: { tokens: 160 }, withoutSkill: { tokens: 120 } },
    })),
  );
  expect(rows[0].cells[0].runs[0].trace.map(({ kind }) => kind)).toEqual([
    'reasoning',
    'tool-call',
    'tool-result',
    'answer',
  ]);
  expect(method).toMatchObject({ runs: 3, temperature: 0.3, grader: { model: MODELS[0] } });
  expect(method.agents[0]).toEqual({
    model: MODELS[0],
    versions: ['claude-sonnet-4-5-0601'],
    released: '2025-09-29',
  });
  expect(method.agents.map(({ versions }) => versions.join())).toEqual(
    MODELS.map((model) => `${model.split('/')[1]}-0601`),
  );
  expect(shortfalls).toEqual([
    '3 of 12 scenarios',
    '1 of 2 happy-path scenarios',
    '1 of 3 distinct red flags',
    '0 of 3 edge-case scenarios',
  ]);
  const acting = api.requests.filter((request) => !isGrading(request));
  expect(new Set(acting.map(({ temperature }) => temperature))).toEqual(new Set([0.3]));
  expect(report.usage.calls).toBe(api.requests.length);
});

test.each([
  [['PASS', 'FAIL', 'PASS'], 'pass', false, 100],
  [['FAIL', 'PARTIAL', 'PARTIAL'], 'partial', false, 50],
  [['FAIL', 'PASS', 'FAIL'], 'fail', false, 0],
  [['PASS', 'PARTIAL', 'FAIL'], 'partial', true, 50],
  [['PASS', 'error', 'error'], 'pass', false, 100],
  [['PASS', 'error', 'FAIL'], 'partial', true, 50],
  [['error', 'error', 'error'], 'error', false, null],
])('runs of %j make the cell %s', async (answers, outcome, split, passRate) => {
  const left = [...answers];
  const respond = withAgent(() => {
    const text = left.shift();
    return text === 'error' ? { status: 400 } : { text };
  });
  const where = await project({ files: onlyFirst, respond });
  const { skill, code } = await where.test(['--model', LOCAL, '--no-baseline']);
  expect(skill.behaviour.rows[0].cells[0]).toMatchObject({ outcome, split });
  expect(skill.behaviour.agents[0].passRate).toBe(passRate);
  expect(code).toBe(outcome === 'error' ? 2 : 0);
});

describe('an agent', () => {
  const files = {
    ...onlyFirst,
    [`${SKILL}/references/vat.md`]: 'VAT is 21%.',
    [`${SKILL}/scripts/mark.sh`]: 'touch ran',
    'skills/pdf/SKILL.md': skillText({
      name: 'pdf',
      description: 'Fills forms.',
      body: 'Private.',
    }),
    'secret.txt': 'Private.',
  };
  const resultsOf = async (...steps) => {
    const respond = withAgent(({ results }) => {
      const call = steps[results.length];
      return call ? { calls: [call] } : { text: 'PASS' };
    });
    const where = await project({ files, respond });
    const { skill } = await where
      .run(['test', '.', ...ONCE, '--no-baseline', '--format', 'json'])
      .then(({ stdout }) => ({ skill: JSON.parse(stdout).skills[0] }));
    const [run] = skill.behaviour.rows[0].cells[0].runs;
    const results = run.trace.filter(({ kind }) => kind === 'tool-result').map(({ text }) => text);
    return { ...where, run, results };
  };

  test('sees names and descriptions, and the body only once it loads the skill', async () => {
    const { api, results, run } = await resultsOf(load('invoice-totals'));
    const [{ system, tools }] = api.requests;
    expect(system).toMatch(/- invoice-totals: Totals the line items.*\n- pdf: Fills forms\.$/);
    expect(system).not.toContain('csvcut');
    expect(tools).toEqual(['load_skill', 'read_file']);
    expect(results[0]).toMatch(
      /csvcut[\s\S]*Files of this skill: references\/vat.md, scripts\/mark.sh$/,
    );
    expect(run.activated).toBe(true);
  });

  test("reads the skill's files and nothing else, and runs none", async () => {
    const { results, cwd } = await resultsOf(
      load('invoice-totals'),
      read('{baseDir}/references/vat.md'),
      read('./scripts/mark.sh'),
      read('../../secret.txt'),
      read('../pdf/SKILL.md'),
      read('references/../evals/scenarios.yml'),
      { name: 'bash', input: { command: 'sh scripts/mark.sh' } },
    );
    expect(results.slice(1)).toEqual([
      'VAT is 21%.',
      'touch ran',
      ...Array(3).fill('The skill has no such file.'),
      expect.stringMatching(/^Only load_skill/),
    ]);
    expect(existsSync(join(cwd, 'ran'))).toBe(false);
  });

  test('that loads a neighbour has not activated the skill', async () => {
    const { results, run } = await resultsOf(load('pdf'), read('references/vat.md'));
    expect(results.join()).not.toMatch(/Private|VAT/);
    expect(run.activated).toBe(false);
  });

  test('that never stops is an error, not a fail', async () => {
    const { run } = await resultsOf(...Array(20).fill(read('x')));
    expect(run).toMatchObject({ outcome: 'error', reason: expect.stringMatching(/8 steps/) });
  });

  test('that never calls a tool is pointed out', async () => {
    const where = await project({ respond: withAgent(() => ({ text: 'PASS' })) });
    const { notes } = (await where.test(ONCE)).skill.behaviour;
    expect(notes).toEqual([expect.stringMatching(/never called a tool/)]);
  });

  test('without the skill learns nothing of it, and the grader is not told which run is which', async () => {
    const { api, test: run } = await project({ files: onlyFirst });
    await run(ONCE);
    const bare = api.requests.filter(({ tools, schema }) => !tools && !schema);
    expect(bare).toHaveLength(1);
    expect(JSON.stringify(bare)).not.toContain('invoice-totals');
    const [one, other] = api.requests
      .filter(isGrading)
      .map(({ prompt }) => prompt.split('The response:')[0]);
    expect(one).toBe(other);
    expect(one).toMatch(/csvcut[\s\S]*Add up this invoice[\s\S]*Gives the total/);
  });

  test('that loads the skill for a request outside it is graded, and loses precision', async () => {
    const respond = withAgent((request) => act({ ...request, prompt: 'invoice' }));
    const { rows, agents } = (await (await project({ respond })).test(ONCE)).skill.behaviour;
    expect(rows[2].cells[0].runs[0].gradedBy).toBe('model');
    expect(agents[0].trigger).toEqual({ precision: 66.7, recall: 100, runs: 3 });
  });

  test('is given a skill that only a user can invoke', async () => {
    const skill = { frontmatter: 'disable-model-invocation: true' };
    const { api, test: run } = await project({ skill, files: onlyFirst });
    const { agents } = (await run([...ONCE, '--no-baseline'])).skill.behaviour;
    expect(api.requests[0].system).toContain('csvcut');
    expect(agents[0].trigger).toEqual({ precision: null, recall: null, runs: 0 });
  });
});

describe('temperature', () => {
  test.each([
    [{ files: { [`${SKILL}/evals/scenarios.yml`]: `${FIRST}temperature: 0\n` } }, 0],
    [{ files: onlyFirst, skill: { frontmatter: 'metadata: { temperature: "0.9" }' } }, 0.9],
  ])("is the skill's own where it has one", async (setup, temperature) => {
    const { api, test: run } = await project(setup);
    expect((await run(ONCE)).skill.behaviour.method.temperature).toBe(temperature);
    expect(api.requests[0].temperature).toBe(temperature);
  });

  test.each(['anthropic/claude-opus-4-7', 'openai/gpt-5', 'openai/gpt-6', LOCAL])(
    'is left to %s, which refuses one',
    async (model) => {
      const respond = (request) =>
        request.temperature === undefined
          ? cast(request)
          : { status: 400, message: "Unsupported value: 'temperature'" };
      const where = await project({ files: onlyFirst, respond });
      const { behaviour } = (await where.test(['--model', model, '--runs', '1'])).skill;
      expect(outcomesOf(behaviour)).toEqual(['pass/fail']);
      expect(behaviour.method.agents[0].ownTemperature).toBe(true);
    },
  );
});

describe('overrides', () => {
  const entry = (more) =>
    `version: 1\noverrides:\n  - { agent: ${LOCAL}, reason: I read it., ${more} }\n`;
  const path = `${SKILL}/evals/overrides.yml`;

  test('replace a grade without a new call, and keep what it was', async () => {
    const { api, cwd, test: run } = await project();
    const first = (await run()).skill.behaviour.rows[1].cells[0].runs[0];
    const calls = api.requests.length;
    writeFiles(cwd, {
      [path]: entry(`scenario: edit-export, run: 2, trace: ${first.digest}, outcome: pass`),
    });
    const [cell] = (await run()).skill.behaviour.rows[1].cells;
    expect(cell.runs.map(({ outcome }) => outcome)).toEqual(['fail', 'pass', 'fail']);
    expect(cell.runs[1]).toMatchObject({
      gradedBy: 'override',
      reason: 'I read it.',
      original: { outcome: 'fail', reason: 'It says FAIL.' },
    });
    expect(api.requests).toHaveLength(calls);
  });

  test.each([
    ['scenario: edit-export, outcome: partial', ['pass/fail', 'partial/fail', 'pass/pass'], 0],
    [
      'scenario: adds-up, without-skill: true, outcome: pass',
      ['pass/pass', 'fail/fail', 'pass/pass'],
      0,
    ],
    [
      'scenario: edit-export, trace: tother, outcome: pass',
      ['pass/fail', 'fail/fail', 'pass/pass'],
      1,
    ],
  ])('of %s', async (more, outcomes, stale) => {
    const where = await project({ files: { [path]: entry(more) } });
    const { behaviour } = (await where.test(ONCE)).skill;
    expect(outcomesOf(behaviour)).toEqual(outcomes);
    expect(behaviour.notes).toEqual(Array(stale).fill(expect.stringMatching(/matches no run/)));
  });
});

describe('a minimum pass rate', () => {
  const outage = (request) => (/poem/.test(request.prompt) ? { status: 400 } : cast(request));

  test.each([
    ['66%', cast, 0, 'met'],
    ['66.7%', cast, 1, 'missed'],
    ['33%', outage, 0, 'met'],
    ['50%', outage, 2, 'undecided'],
    ['67%', outage, 1, 'missed'],
  ])('of %s', async (rate, respond, exit, verdict) => {
    const { code, skill } = await (
      await project({ respond })
    ).test([...ONCE, '--min-pass-rate', rate]);
    expect([code, skill.behaviour.minimum.verdict]).toEqual([exit, verdict]);
  });
});

describe('a long run', () => {
  test('is counted by --dry-run, which needs no key and writes nothing', async () => {
    const { api, cwd, run } = await project();
    const { code, stdout } = await run(['test', SKILL, '--model', MODELS[0], '--dry-run'], {
      env: {},
    });
    // Three runs of 3 + 3 + 1 calls with the skill, and of 2 + 2 + 1 without.
    expect(stdout).toContain('3 scenarios on 1 agent: 18 runs. About 36 calls, at most 99.');
    expect([code, api.requests, existsSync(join(cwd, '.skill-scorecard'))]).toEqual([0, [], false]);
  });

  test('stops before any call when one agent has no key', async () => {
    const { api, run } = await project();
    const { code, stderr } = await run(['test', SKILL, ...ONCE, '--model', MODELS[0]], { env: {} });
    expect([code, api.requests]).toEqual([2, []]);
    expect(stderr).toMatch(/claude-sonnet-4-5: there is no API key/);
  });

  test('resumes without repeating a finished call, even halfway through a run', async () => {
    const whole = await project();
    const expected = (await whole.test()).skill.behaviour;
    const settings = { 'model-max-calls': 7, 'model-concurrency': 1 };
    const { api, cwd, run, test: resume } = await project({ settings });
    await resume();
    expect((await run(['test', SKILL, '--model', LOCAL, '--dry-run'])).stdout).toMatch(
      /of them cached/,
    );
    writeFiles(cwd, { '.github/skill-scorecard.yml': '' });
    expect(outcomesOf((await resume()).skill.behaviour)).toEqual(outcomesOf(expected));
    expect(api.requests).toHaveLength(whole.api.requests.length);
    expect((await resume()).report.usage.calls).toBe(0);
  });

  test('shows progress, prints the matrix and saves every trace', async () => {
    const { cwd, run } = await project();
    const { stdout, stderr } = await run(['test', SKILL, ...ONCE]);
    expect(stderr).toMatch(
      /About 12 calls[\s\S]*Runs: 3 of 6[\s\S]*Runs: 6 of 6\nSaved every trace/,
    );
    expect(stdout).toMatch(/edit-export +red flag +fail \(fail\)/);
    expect(stdout).toMatch(/Uplift +\+33.3 points, 6 runs/);
    expect(stdout).toMatch(/Model-graded by[\s\S]*rubric v0.3[\s\S]*No script was executed/);
    const [stamp] = readdirSync(join(cwd, '.skill-scorecard/runs'));
    for (const name of ['behaviour.json', 'behaviour.html']) {
      const saved = readFileSync(join(cwd, '.skill-scorecard/runs', stamp, name), 'utf8');
      expect(saved).toContain('A skill fits.');
    }
  });
});

test.each(['text', 'markdown', 'json', 'html'])(
  "a model's words stay text in %s",
  async (format) => {
    const hostile = '\u001B[2J\n::error::x ##[error]y <img src=x> | @octocat';
    const respond = (request) =>
      isGrading(request) ? { json: { outcome: 'fail', reason: hostile } } : { text: hostile };
    const scenarios = FIRST.replace('adds-up', JSON.stringify(hostile));
    const { run } = await project({
      respond,
      files: { [`${SKILL}/evals/scenarios.yml`]: scenarios },
    });
    const { code, stdout } = await run(['test', SKILL, ...ONCE, '--format', format]);
    expect([code, stdout]).toEqual([0, expect.stringContaining('error')]);
    expect(stdout).not.toMatch(/^\s*::|##\[/m);
    expect(stdout).not.toContain('\u001B');
  },
);
