import { groupBy } from '../../../src/util/collections.js';
import { builtInRubric, builtInRubricIds } from '../../../src/rubric/load.js';
import { folderWith, runCli } from '../../support/cli.js';

const HOUSE = `version: 1
id: house
name: House
scale: 10
threshold: Pass
grades: [{ name: Pass, percent: 50 }, { name: Fail, percent: 0 }]
dimensions: [{ id: all, name: Everything, max: 10 }]
criteria:
  - { id: short-name, dimension: all, title: Shorten it, why: Menus are narrow., severity: warning, cost: 2, detector: name-length }
  - { id: name-length, dimension: all, title: Judge it, why: Taste., severity: info, question: Is it neat? }
`;

test('a rule is explained with its reason, method, effect, source and examples', async () => {
  const { code, stdout } = await runCli(['explain', 'name-format', '--rubric', 'recommended']);
  expect(code).toBe(0);
  expect(stdout).toMatch(
    /^name-format: Write the name in lower case with hyphens\nrecommended, Loading, error\n/,
  );
  expect(stdout).toMatch(
    /Why\n.+\n\nHow it is decided\n.+\n\nEffect\n.+total to 59.+\n\nSource\n.+specification/,
  );
  expect(stdout).toMatch(/Failing example[\s\S]+name: Invoice Totals[\s\S]+Passing example/);
});

test('a rule of each built-in rubric is found without naming the rubric', async () => {
  const rules = builtInRubricIds().flatMap((rubric) =>
    builtInRubric(rubric).criteria.map(({ id }) => ({ rubric, id })),
  );
  for (const [rubric, [{ id }]] of groupBy(rules, (rule) => rule.rubric)) {
    expect((await runCli(['explain', id])).stdout).toContain(`\n${rubric}, `);
  }
});

test('an id that several rubrics share is shown for each', async () => {
  const cwd = folderWith({ 'house.yml': HOUSE });
  const { stdout } = await runCli(['explain', 'name-length', '--rubric', 'recommended,house.yml'], {
    cwd,
  });
  expect(stdout).toMatch(
    /recommended, Loading, error[\s\S]+house, Everything, info[\s\S]+judgement of a model[\s\S]+Is it neat\?/,
  );
});

test("the config file's own rubric is searched too", async () => {
  const cwd = folderWith({
    'house.yml': HOUSE,
    '.github/skill-scorecard.yml': 'rubric: house.yml',
  });
  expect((await runCli(['explain', 'short-name'], { cwd })).stdout).toContain(
    'Takes 2 points off Everything.',
  );
});

test.each([
  ['byte-order-mrak', 'did you mean "byte-order-mark"?'],
  ['cut-short', 'did you mean "value-cut-short"?'],
  ['zzz\u001B', 'there is no rule "zzz\\u001B"; a finding names its rule'],
])('%j is no rule', async (rule, words) => {
  const { code, stdout, stderr } = await runCli(['explain', rule]);
  expect([code, stdout, stderr]).toEqual([2, '', expect.stringContaining(words)]);
});

test("the rule of a model's defects is explained, though it is in no rubric", async () => {
  const { code, stdout } = await runCli(['explain', 'model-defect']);
  expect(code).toBe(0);
  expect(stdout).toMatch(/Costs no points[\s\S]+rule: model-defect/);
});
