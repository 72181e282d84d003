import { fence, findingsOf, scoreExample } from '../../support/skills.js';

// Rubrics price a fact differently, and must agree on the fact itself.

const outcomeOf = async (rubric, rule, example) =>
  (await scoreExample(example, { rubric })).card.outcomes[rule];
const passes = (example, rules) =>
  Promise.all(
    rules.map(async ([rubric, rule]) => (await outcomeOf(rubric, rule, example)) === 'passed'),
  );

test.each([
  ['1. Open `bills.csv`.\n2. Add the `net` column.', true],
  ['## Step 1: Export\n\nRun `ledger export`.\n\n## Step 2: Total\n\nRun `ledger sum`.', true],
  ['## Default order\n\n1. `ledger export`, for the bills\n2. `ledger sum`, for the total', true],
  ['## 审查顺序\n\n1. 发票的净额 `net`，逐行相加\n2. 发票的税额 `vat`，单独相加', true],
  ['## Best practices\n\n1. Use `csvcut` for columns.\n2. Keep the `net` column.', false],
  ['## 1. Currencies\n\nThe code is `EUR`.\n\n## 2. Rates\n\nThe rate is `21`.', false],
])('steps in %j: %s', async (body, expected) => {
  const rules = [
    ['skill-reviewer', 'numbered-procedure'],
    ['skill-auditor', 'commands-in-steps'],
  ];
  expect(await passes({ body }, rules)).toEqual([expected, expected]);
});

const PITFALL = '`csvcut` drops the header row of a semicolon export; pass `-d ";"`.';

test.each([
  [`## Gotchas\n\n- ${PITFALL}`, true],
  [`## Sharp edges\n\n- ${PITFALL}`, true],
  [`Gotchas:\n\n- ${PITFALL}`, true],
  [
    '| Common mistakes | Fix |\n|---|---|\n| A semicolon export loses its header | `-d ";"` |',
    true,
  ],
  [`## Gotchas\n\n### Lost header\n\n${fence('sh', 'csvcut -d ";" bills.csv')}`, true],
  ['## Gotchas\n\n- Be careful and follow best practices.', false],
  [`## The problem\n\n${PITFALL}`, false],
])('a pitfall in %j: %s', async (body, expected) => {
  const rules = [
    ['skill-reviewer', 'failure-guidance'],
    ['skill-auditor', 'pitfalls-section'],
    ['startup-engineering', 'concrete-gotcha'],
  ];
  expect(await passes({ body }, rules)).toEqual([expected, expected, expected]);
});

test.each([
  ['If the supplier is foreign, read `references/rates.md`.', true],
  ['When the supplier is foreign:\n\n- `references/rates.md`', true],
  ['| Task | File |\n|---|---|\n| Foreign supplier | `references/rates.md` |', true],
  ['1. Open the export.\n2. Take the rate from `references/rates.md`.', true],
  ['See `references/rates.md` for the VAT rates.', false],
])('when to read a file in %j: %s', async (body, expected) => {
  const files = { 'references/rates.md': 'The standard rate is 21%.' };
  const rules = [
    ['evaluating-skills', 'reference-load-condition'],
    ['skill-judge', 'loading-triggers'],
  ];
  expect(await passes({ body, files }, rules)).toEqual([expected, expected]);
});

test.each([
  ['Run scripts\\sum.py now.', true],
  ['Run scripts\\sum.py on data\\bills.csv now.', false],
  [fence('sh', 'python scripts\\sum.py'), false],
])('the fix for the backslashes in %j is safe: %s', async (body, safe) => {
  const example = { body, files: { 'scripts/sum.py': 'print(1)' } };
  const [{ fix }] = await findingsOf('windows-path', example, { rubric: 'skill-reviewer' });
  expect([fix.text.includes('\\'), fix.safe]).toEqual([false, safe]);
});
