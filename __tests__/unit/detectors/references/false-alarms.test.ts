import { findingsOf, scoreExample, skillText } from '../../../support/skills.js';

const RULES = /^(?:missing-file|dead-|unresolved-path)/;
const FILES = {
  'references/vat.md': '21',
  'assets/logo.txt': 'Logo',
  'scripts/total.py': 'print(1)',
  'rules/rounding.md': 'Round up.',
  '../refund-desk/SKILL.md': skillText({ name: 'refund-desk' }),
  '../refund-desk/rules/deadlines.md': 'Thirty days.',
};

async function rulesFor(body) {
  const { card } = await scoreExample({ body, files: FILES });
  return card.findings.map(({ rule }) => rule).filter((rule) => RULES.test(rule));
}

describe.each([
  [
    'numbers with a remark',
    'Bill in months [1,7](JAN/JUL).',
    'Bill by [the plan](plans/yearly).',
    'missing-file',
  ],
  [
    'a file that another sentence says to create',
    'Read `references/payers.json`.\n\nCreate a `payers.json` file first.',
    'Read `references/payers.json`.\n\nCreate a `payees.csv` file first.',
    'missing-file',
  ],
  [
    "the user's own file after an option",
    'Run `python scripts/total.py --rates ${CLAUDE_SKILL_DIR}/assets/custom_rates.yaml`.',
    'Run `python -u scripts/custom_rates.py`.',
    'missing-file',
  ],
  [
    'a file that is only planned',
    '- `references/duties.md` - Import duties (planned)',
    '- `references/duties.md` - Duties on planned imports',
    'missing-file',
  ],
  [
    "a list of another skill's files",
    'Read these. The parts of `refund-desk` depend on the total, so whoever changes how it is worked out has to look at each of them again:\n\n- `rules/deadlines.md` - Dates',
    'Read the parts that depend on the total:\n\n- `rules/duties.md` - Dates',
    'unresolved-path',
  ],
  [
    'a well-known project file',
    'In `assets/`:\n\n- `go.mod`',
    'In `assets/`:\n\n- `letter.docx`',
    'unresolved-path',
  ],
  [
    'a list that is not about the folder before it',
    'The watcher sees `assets/` change. It misses these:\n\n- `ledger.ini`',
    'The watcher needs little. These are in `assets/`:\n\n- `ledger.ini`',
    'unresolved-path',
  ],
  [
    'a link in a quoted example',
    'In the letter, write "as set out in [our terms](#payment-terms)".',
    'Bill as set out in [our terms](#payment-terms).',
    'dead-anchor',
  ],
])('%s', (_, harmless, faulty, rule) => {
  test('is not reported', async () => {
    expect(await rulesFor(harmless)).toEqual([]);
  });

  test('does not hide a fault that looks like it', async () => {
    expect(await rulesFor(faulty)).toEqual([rule]);
  });
});

describe('a document that nothing names', () => {
  test.each(['agents/auditor.md', 'demo/tour.md'])('is left alone at %s', async (path) => {
    expect(await findingsOf('orphaned-reference', { files: { [path]: 'Text' } })).toEqual([]);
  });

  test.each([
    ['examples/skills/invoice-totals', 0],
    ['agents/cli/invoice-totals', 1],
  ])('in the skill %s has %i findings', async (folder, count) => {
    const example = { path: `${folder}/SKILL.md`, files: { 'duties.md': 'Text' } };
    expect(await findingsOf('orphaned-reference', example)).toHaveLength(count);
  });
});
