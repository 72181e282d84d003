import { readFileSync } from 'node:fs';
import { stringify } from 'yaml';
import { builtInRubric, loadRubrics } from '../../../../src/rubric/load.js';
import { markdownReportOf, scoreExample } from '../../../support/skills.js';

const TEMPLATE = {
  name: 'hedge-trimming',
  file: readFileSync(
    '__tests__/fixtures/cases/template-with-topic-filled-in/hedge-trimming/SKILL.md',
    'utf8',
  ),
};
const JAPANESE = {
  description: '仕入先の請求書を合計します。請求書の照合を頼まれたときに使います。',
  body: '## 手順\n\n請求書の金額を合計してから、消費税を別に計算してください。\n\n## 注意\n\n元のファイルは編集しないでください。\n',
};
const PUBLISHED = [
  'evaluating-skills',
  'skill-judge',
  'skill-reviewer',
  'startup-engineering',
  'skill-auditor',
];
const WITH_NO_SUBSTANCE_RULE = PUBLISHED.filter((id) => id !== 'startup-engineering');

const report = async (rubric, example) => (await markdownReportOf(example, { rubric })).markdown;

describe.each(PUBLISHED)('under %s', (rubric) => {
  test.each([
    ['a template with its topic filled in', TEMPLATE],
    ['a title alone', { body: '# Invoice totals\n' }],
    ['frontmatter alone', { body: '' }],
  ])('%s gets under half of the points, and fails', async (_, example) => {
    const { card, passed } = await scoreExample(example, { rubric });
    expect(card.score).toBeLessThan(card.max / 2);
    expect(passed).toBe(false);
  });

  test("the template's report says that it is estimated, and asks for no quota", async () => {
    const text = await report(rubric, TEMPLATE);
    expect(text).toContain('estimated');
    expect(text).not.toContain('aim for');
  });
});

test.each([
  ['evaluating-skills', 'structure'],
  ['skill-judge', 'disclosure'],
  ['skill-reviewer', 'disclosure'],
  ['startup-engineering', 'disclosure'],
])('%s gives a title alone nothing for %s', async (rubric, dimension) => {
  const { card } = await scoreExample({ body: '# Invoice totals\n' }, { rubric });
  expect(card.dimensions.find(({ id }) => id === dimension).score).toBe(0);
});

test.each([
  ['evaluating-skills', 'gotchas-section'],
  ['skill-reviewer', 'troubleshooting-section'],
  ['startup-engineering', 'concrete-gotcha'],
  ['skill-auditor', 'pitfalls-specific'],
])("%s does not take the template's table of errors for %s", async (rubric, rule) => {
  expect((await scoreExample(TEMPLATE, { rubric })).card.outcomes[rule]).toBe('failed');
});

test('skill-judge keeps its lowest band of knowledge for what is Redundant', async () => {
  const body = '- Avoid inconsistent invoice formats because they reduce readability.';
  const { card } = await scoreExample({ body }, { rubric: 'skill-judge' });
  expect(card.measures['knowledge-ratio'].activation).toBe(100);
  expect(card.dimensions[0].score).toBe(7);
});

test('skill-judge does not give a limit of ours as a number to aim at', async () => {
  const body = [{ repeat: '- Supplier {n} bills in euros.\n', times: 110 }];
  const { card } = await scoreExample({ body }, { rubric: 'skill-judge' });
  expect(card.findings.find(({ rule }) => rule === 'unlayered').message).toMatch(
    /^SKILL.md has 115 lines and leads to no reference file\./,
  );
});

test('skill-judge finds the template Redundant', async () => {
  const { card } = await scoreExample(TEMPLATE, { rubric: 'skill-judge' });
  expect(card.measures['knowledge-ratio'].redundant).toBeGreaterThan(75);
});

test.each([
  ['evaluating-skills', 'Context Budget / Instruction Design / Patterns: held down by'],
  ['skill-judge', 'Held to 10 by'],
  ['skill-reviewer', '4/10 (Poor), held there by'],
  ['skill-auditor', 'Held to 7 by'],
])('%s says what holds the template down', async (rubric, words) => {
  expect(await report(rubric, TEMPLATE)).toContain(words);
});

describe('in a language that is not estimated', () => {
  test.each(WITH_NO_SUBSTANCE_RULE)('%s does not assess substance', async (rubric) => {
    const { card } = await scoreExample(JAPANESE, { rubric });
    expect(card.outcomes['no-substance']).toBe('not-assessed');
  });

  test('skill-judge gives no ratio, and withholds the points for expert knowledge', async () => {
    const { card } = await scoreExample(JAPANESE, { rubric: 'skill-judge' });
    expect(card.measures['knowledge-ratio'].sections.map(({ mark }) => mark)).toEqual([null, null]);
    expect(card.withheld).toBe(8);
    expect(await report('skill-judge', JAPANESE)).toContain(
      '**Knowledge Ratio**: not assessed in this language',
    );
  });
});

describe.each(WITH_NO_SUBSTANCE_RULE)('the regressions gate of %s', (rubric) => {
  const STOCK = 'Follow best practices, and deliver a high-quality result.';
  const failuresOf = async (bodyBefore, body) =>
    (await scoreExample({ bodyBefore, body }, { rubric, gate: 'regressions' })).failures.join();

  test('counts a skill that was emptied as a new error', async () => {
    const before = `Add the \`net\` column, then the \`vat\` column, and round the grand total to 2 decimals.
If \`csvstat\` fails with a decoding error, rerun it with \`-e cp1252\`.
Never edit the export, because the ledger keeps its checksum.`;
    const { card } = await scoreExample({ bodyBefore: before, body: STOCK }, { rubric });
    expect(card.outcomes.emptied).toBe('failed');
    expect(await failuresOf(before, STOCK)).toContain('new error');
  });

  test('does not count an estimate that slipped under the limit', async () => {
    const bodyBefore = 'Add up the invoice.';
    const body = `${bodyBefore}\n\n${STOCK}\n\nThink about what the user needs, and approach every task with care.`;
    const { card } = await scoreExample({ bodyBefore, body }, { rubric });
    expect(card.findings).toContainEqual(
      expect.objectContaining({ rule: 'no-substance', status: 'new' }),
    );
    expect(await failuresOf(bodyBefore, body)).not.toContain('new error');
  });
});

describe('caps on several dimensions', () => {
  const load = async (rubric) =>
    (await loadRubrics(['team.yml'], async () => stringify(rubric)))[0];
  const capsOf = ({ criteria }) => criteria.find(({ id }) => id === 'no-substance').capDimensions;

  test('scale with an extension, and leave with a dimension', async () => {
    expect(capsOf(builtInRubric('skill-auditor'))).toEqual({
      commands: 9,
      pitfalls: 7,
      verification: 5,
    });
    const dimensions = { pitfalls: 40, verification: 0 };
    expect(capsOf(await load({ extends: 'skill-auditor', dimensions }))).toEqual({
      commands: 9,
      pitfalls: 14,
    });
  });

  test('must name dimensions that exist', async () => {
    const criterion = { id: 'own', dimension: 'commands', title: 'T', why: 'W', severity: 'info' };
    const add = [{ ...criterion, capDimensions: { pitfall: 1 } }];
    await expect(load({ extends: 'skill-auditor', add })).rejects.toThrow(/capDimensions\.pitfall/);
  });
});
