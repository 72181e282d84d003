import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { parse, stringify } from 'yaml';
import { SCENARIOS } from '../../support/models/actors.js';
import { MODELS, project, SKILL } from '../../support/models/harness.js';

const LOCAL = MODELS[3];
const ONCE = ['--model', LOCAL, '--runs', '1'];
const OWN = 'evals/scenarios.yml';

/** A project whose skill has only these files. */
async function withFiles(given, more = {}) {
  const texts = Object.entries(given).map(([path, value]) => [
    `${SKILL}/${path}`,
    typeof value === 'string' ? value : JSON.stringify(value),
  ]);
  const where = await project({ files: Object.fromEntries(texts), ...more });
  if (!(OWN in given)) rmSync(join(where.cwd, SKILL, OWN));
  return where;
}

const behaviourOf = async (files) => (await (await withFiles(files)).test(ONCE)).skill.behaviour;

describe("other tools' files", () => {
  test('evals.json is read as it is, and its files are attached', async () => {
    const evals = [
      {
        id: 1,
        prompt: 'Add the invoice.',
        expected_output: 'A total.',
        assertions: ['Is 12.10.'],
        files: ['evals/files/a.csv'],
      },
      {
        id: 2,
        prompt: 'Check the invoice.',
        expected_output: '',
        expectations: ['Finds the gap.'],
      },
      { id: 3, prompt: 'Read the scan.', files: ['evals/files/scan.pdf'] },
    ];
    const where = await withFiles({
      'evals/evals.json': `\uFEFF${JSON.stringify({ skill_name: 'invoice-totals', evals })}`,
      'evals/files/a.csv': 'net,vat\n10,2.1\n',
      'evals/files/scan.pdf': '%PDF',
      'evals/input.json': '[1, 2]',
    });
    const { rows, notes } = (await where.test(ONCE)).skill.behaviour;
    expect(rows.map(({ scenario }) => scenario)).toMatchObject([
      { id: 'evals-1', category: 'happy-path', expect: ['A total.', 'Is 12.10.'] },
      { id: 'evals-2', expect: ['Finds the gap.'] },
    ]);
    expect(notes).toEqual([expect.stringMatching(/Left out `evals-3`.*scan\.pdf/)]);
    expect(where.api.requests.some(({ prompt }) => prompt.includes('net,vat'))).toBe(true);
  });

  test.each([
    [
      { skills: ['invoice-totals'], query: 'Q', files: [], expected_behavior: ['B'] },
      'happy-path',
      ['B'],
    ],
    [
      [
        {
          id: 'a',
          question: 'Q',
          expected_skill: 'invoice-totals',
          ground_truth: 'T',
          expected_behavior: ['B'],
        },
      ],
      'happy-path',
      ['T', 'B'],
    ],
    [
      [{ id: 'a', question: 'Q', expected_skill: null, ground_truth: 'T' }],
      'false-activation',
      ['T'],
    ],
  ])('%j is read', async (content, category, expected) => {
    const { rows } = await behaviourOf({ 'evals/evals.json': content });
    expect(rows).toMatchObject([{ scenario: { prompt: 'Q', category, expect: expected } }]);
  });

  test('trigger queries take one call each, and are judged by what is loaded', async () => {
    const queries = [
      { query: 'Sum my invoice', should_trigger: true },
      { query: 'Sum my bill', should_trigger: true },
      { query: 'Design an invoice', should_trigger: false },
      { query: 'Plan a trip', should_trigger: false },
      { query: 'Plan a meal', should_trigger: false },
    ];
    const where = await withFiles({
      'eval_queries.json': queries,
      'evals/train_queries.json': queries.slice(0, 2),
    });
    const { rows, agents } = (await where.test(ONCE)).skill.behaviour;
    expect(rows.map(({ cells }) => cells[0].outcome).join()).toBe('pass,fail,fail,pass,pass');
    expect(agents[0].trigger).toEqual({ precision: 50, recall: 50, runs: 5 });
    expect(where.api.requests).toHaveLength(5);
  });
});

test.each([
  [
    { [OWN]: SCENARIOS.replace('red-flag\n', 'redflag\n') },
    /scenarios.yml:8: scenarios\[1\].category: "redflag"/,
  ],
  [
    { [OWN]: SCENARIOS.replace('id: poem', 'id: adds-up') },
    /scenarios.yml:12: .*"adds-up" is used twice/,
  ],
  [
    { [OWN]: `${SCENARIOS}    files: [../../small.yml]\n` },
    /:15: .*not a text file in the skill's folder/,
  ],
  [{ [OWN]: SCENARIOS.replace('version: 1', 'version: 2') }, /scenarios.yml:1: version/],
  [{ [OWN]: SCENARIOS, 'evals/overrides.yml': 'version: 1\noverrides: [{}]' }, /overrides.yml:2: /],
  [{ 'evals/evals.json': '{"evals": [' }, /evals.json: not valid JSON/],
  [{ 'evals/evals.json': { evals: [{ id: 1 }] } }, /entry 1: has no "prompt"/],
  [{ 'evals/evals.json': Array(201).fill({ id: 1, prompt: 'Q' }) }, /over 200 scenarios/],
  [{ 'evals/evals.json': { query: 'Q', files: Array(21).fill('a') } }, /over 20 files/],
  [{}, /there is no scenario .* --init/],
])('a faulty set stops before any call: %#', async (files, why) => {
  const { api, run } = await withFiles(files);
  const { code, stderr } = await run(['test', SKILL, ...ONCE]);
  expect([code, stderr, api.requests]).toEqual([2, expect.stringMatching(why), []]);
});

test('a file saved on Windows is the same set', async () => {
  const saved = `\uFEFF${SCENARIOS.trimEnd().replaceAll('\n', '\r\n')}`;
  const scenariosIn = async (text) =>
    (await behaviourOf({ [OWN]: text })).rows.map(({ scenario }) => scenario);
  expect(await scenariosIn(saved)).toEqual(await scenariosIn(SCENARIOS));
});

test('without a model there is nothing to run', async () => {
  const { code, stderr } = await (await project()).run(['test', SKILL]);
  expect([code, stderr]).toEqual([2, expect.stringMatching(/give --model/)]);
});

test.each([
  [['a', 'b', 'c'], []],
  [['a', 'b', 'A'], ['2 of 3 distinct red flags']],
])('the full protocol with red flags %j falls short by %j', async (flags, shortfalls) => {
  const categories = { 'happy-path': 5, 'red-flag': 3, 'edge-case': 3, 'false-activation': 1 };
  const scenarios = Object.entries(categories).flatMap(([category, length]) =>
    Array.from({ length }, (_, index) => ({
      id: `${category}-${index}`,
      category,
      prompt: `${category} ${index}`,
      ...(category === 'red-flag' && { 'red-flag': flags[index] }),
    })),
  );
  const { test: run } = await withFiles({ [OWN]: stringify({ version: 1, scenarios }) });
  const { skill } = await run([...MODELS.flatMap((model) => ['--model', model]), '--dry-run']);
  expect(skill).toMatchObject({ runs: 288, shortfalls });
});

describe('--init', () => {
  const read = (cwd) => readFileSync(join(cwd, SKILL, OWN), 'utf8');

  test("drafts the protocol's set from the skill's own words, and runs those with a prompt", async () => {
    const skill = { description: 'Totals invoices. Use when asked to "add up this invoice".' };
    const { api, cwd, run, test: runSet } = await withFiles({}, { skill });
    expect((await run(['test', SKILL, '--init'])).code).toBe(0);
    const { scenarios } = parse(read(cwd));
    expect([scenarios.length, api.requests]).toEqual([12, []]);
    expect(scenarios.find(({ id }) => id === 'red-flag-1')['red-flag']).toMatch(
      /^Never edit the export/,
    );
    const { rows, notes } = (await runSet(ONCE)).skill.behaviour;
    expect(rows.map(({ scenario }) => scenario.prompt)).toEqual(['add up this invoice']);
    expect(notes).toEqual([expect.stringMatching(/Left out 11 scenarios/)]);
  });

  test('drafts with a model a set that loads', async () => {
    const draft = {
      id: 'same',
      category: 'Red-Flag',
      redFlag: 'Edits',
      prompt: 'a: b\n# c',
      expect: ['No.', ''],
    };
    const respond = () => ({ json: { scenarios: [draft, draft] } });
    const { run, test: runSet } = await withFiles({}, { respond });
    await run(['test', SKILL, '--init', '--model', LOCAL]);
    expect((await runSet([...ONCE, '--dry-run'])).skill.scenarios).toBe(2);
  });

  test('writes nothing when the model fails', async () => {
    const { cwd, run } = await withFiles({}, { respond: () => ({ json: { scenarios: [] } }) });
    const { code } = await run(['test', SKILL, '--init', '--model', LOCAL]);
    expect([code, existsSync(join(cwd, SKILL, OWN))]).toEqual([2, false]);
  });

  test('never overwrites', async () => {
    const { cwd, run } = await project();
    const { code, stderr } = await run(['test', SKILL, '--init']);
    expect([code, stderr, read(cwd)]).toEqual([2, expect.stringMatching(/exists/), SCENARIOS]);
  });
});
