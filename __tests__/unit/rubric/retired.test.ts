import { readdirSync, readFileSync } from 'node:fs';
import { parse, stringify } from 'yaml';
import { detectors } from '../../../src/detectors/registry.js';
import { builtInRubric, loadRubrics } from '../../../src/rubric/load.js';
import { retired } from '../../../src/rubric/retired.js';
import { filesOf, reviewFiles } from '../../support/skills.js';

// The six built-in rubrics of version 1, under other ids.
const FOLDER = '__tests__/fixtures/rubrics-v1';
const STORED = readdirSync(FOLDER).map((name) => name.replace('.yml', ''));
const storedText = (id) => readFileSync(`${FOLDER}/${id}.yml`, 'utf8');
const load = async (text) => (await loadRubrics(['team.yml'], async () => text))[0];

async function cardOf(rubric, example = {}, settings = {}) {
  const { path, files } = filesOf(example);
  const report = await reviewFiles(
    { ...files, 'team.yml': stringify(rubric) },
    { rubric: 'team.yml', ...settings },
  );
  return report.skills.find((skill) => skill.path === path).scorecards[0];
}

const withCriterion = (criterion) => ({
  id: 'team',
  name: 'Team',
  scale: 10,
  threshold: 'Pass',
  grades: [
    { name: 'Pass', percent: 50 },
    { name: 'Fail', percent: 0 },
  ],
  dimensions: [{ id: 'all', name: 'All', max: 10 }],
  criteria: [
    { id: 'own', dimension: 'all', title: 'T', why: 'W', severity: 'warning', ...criterion },
  ],
});

describe.each(STORED)('the stored rubric %s', (id) => {
  const stored = parse(storedText(id));

  test('loads with every criterion, detector and measure', async () => {
    const rubric = await load(storedText(id));
    expect(rubric.criteria.map((each) => [each.id, each.cost, each.detect !== undefined])).toEqual(
      stored.criteria.map((each) => [each.id, each.cost, 'detector' in each]),
    );
    expect(Object.keys(rubric.measures)).toEqual(Object.keys(stored.measures ?? {}));
  });

  test('names only rules and options that an extension can still change', async () => {
    const criteria = Object.fromEntries(
      stored.criteria.map((each) => [each.id, { options: each.options }]),
    );
    const extended = await load(stringify({ extends: id, criteria }));
    expect(extended.criteria.map((each) => each.id)).toEqual(
      builtInRubric(id).criteria.map((each) => each.id),
    );
  });
});

const lines = (times) => ({ body: [{ repeat: 'Add row {n}.\n', times }] });
const RATES = { 'references/rates.md': 'The standard rate is 21%.' };
const split = (example) => ({
  body: [...example.body, 'See `references/rates.md`.'],
  files: RATES,
});
const described = (description) => ({ description });
const body = (text) => ({ body: text, files: RATES });
const QUOTA = { wordsEach: 1, most: 1 };
const PLAIN = { body: 'Add the columns of the export.' };

// Each old detector with its old options, a skill that it reported, and one that it let through.
// The frontmatter takes four lines, and a blank one opens the body.
const MEANINGS = [
  [
    'auxiliary-files',
    { names: ['README.md'] },
    { files: { 'readme.md': 'a' } },
    { files: { 'docs/README.md': 'a' } },
  ],
  ['body-limits', { lines: 11, words: 999, characters: 999 }, lines(11), lines(10)],
  [
    'body-limits',
    { lines: 99, words: 5, characters: 10 },
    { body: '合计发票金额并核对税额' },
    { body: '合计发票金额并核对税' },
  ],
  ['body-size', { lines: 10, tokens: 999, tolerance: 0.5, growth: 1 }, lines(15), lines(14)],
  ['body-size', { lines: 999, tokens: 100, tolerance: 0, growth: 1 }, lines(50), lines(5)],
  ['broad-description', { leastTerms: 4 }, described('Use when debugging code issues.'), {}],
  ['description-only-when', {}, described('Use when asked to total invoices.'), {}],
  ['description-scope', {}, described('An all-in-one invoice tool.'), {}],
  ['examples', QUOTA, PLAIN, {}],
  ['failure-modes', QUOTA, PLAIN, {}],
  [
    'filler',
    { dummyWords: ['lorem', 'ipsum'], share: 0.7, leastWords: 10 },
    { body: 'Follow best practices, and deliver a high-quality result.' },
    {},
  ],
  ['file-characters', { most: 400, unlessLayered: true }, lines(40), split(lines(40))],
  ['file-characters', { least: 400, most: 900 }, lines(1), lines(40)],
  ['file-lines', { most: 15 }, lines(11), lines(10)],
  ['file-lines', { most: 15, unlessLayered: true }, lines(20), split(lines(20))],
  [
    'misplaced-triggers',
    {},
    { description: 'Totals invoices.', body: '## When to use\n\n- An invoice is due' },
    described('Totals invoices.'),
  ],
  [
    'personal-folder',
    { folders: ['Desktop'] },
    body('Open `~/Desktop/bills`.'),
    body('Open `/Users/maria/bills/a.csv`.'),
  ],
  ['prohibitions', { ...QUOTA, withoutReason: 0.5 }, PLAIN, {}],
  ['guidance-count', { ...QUOTA, of: 'pitfalls' }, PLAIN, {}],
  ['guidance-count', { ...QUOTA, of: 'examples' }, PLAIN, {}],
  [
    'specifics',
    { leastWords: 60, wordsPerDetail: [55] },
    { body: 'Follow best practices, and deliver a high-quality result.' },
    {},
  ],
  ['single-task', {}, described('Use when fixing ticket PAY-1234.'), {}],
  ['skill-kilobytes', { over: 1, unlessSplit: true }, lines(100), split(lines(100))],
  [
    'skill-kilobytes',
    { over: 1, savingsUnder: 20 },
    split(lines(100)),
    { ...split(lines(100)), files: { 'references/rates.md': 'Rate. '.repeat(100) } },
  ],
  ['skill-lines', { under: 15 }, lines(10), lines(9)],
  [
    'titled-section',
    { lists: ['pitfall-heading'], title: 'Gotchas', content: 'them' },
    {},
    body('## Gotchas\n\n`csvcut` drops the header.'),
  ],
  [
    'unbacked-phrase',
    { list: 'open-decision', message: '{phrase}' },
    body('Use your judgment.'),
    body('Use your judgment:\n\n- Round up'),
  ],
  [
    'unconditional-reference',
    { leastWords: 3 },
    body('The VAT rates are in `references/rates.md`.'),
    body('If the supplier is foreign, read `references/rates.md`.'),
  ],
  [
    'unexplained-reference',
    { needs: 'topic', leastWords: 3 },
    body('See `references/rates.md`.'),
    body('The VAT rates are in `references/rates.md`.'),
  ],
  [
    'unexplained-reference',
    { needs: 'condition', leastWords: 3 },
    body('The VAT rates are in `references/rates.md`.'),
    body('If the supplier is foreign, read `references/rates.md`.'),
  ],
  ['verification', QUOTA, PLAIN, {}],
  ['windows-path', {}, body('Open data\\bills.csv first.'), body('Open data/bills.csv first.')],
];

test.each(MEANINGS)('%s with %j means what it did', async (detector, options, failing, passing) => {
  const rubric = withCriterion({ detector, options });
  const cards = [await cardOf(rubric, failing), await cardOf(rubric, passing)];
  expect(cards.map(({ outcomes }) => outcomes.own === 'failed')).toEqual([true, false]);
});

test('every replaced detector is gone, leads to one that exists, and has its meaning tested', () => {
  const replaced = Object.entries(retired().detectors).filter(([, { use }]) => use);
  const tested = MEANINGS.map(([detector]) => detector);
  const wrong = replaced.filter(
    ([old, { use }]) => detectors.has(old) || !detectors.has(use) || !tested.includes(old),
  );
  expect(wrong).toEqual([]);
});

test.each([
  ['skill-judge', 'unlayered', { most: 15 }, lines(11)],
  ['skill-auditor', 'oversize-unsplit', { most: 300 }, lines(40)],
  ['skill-reviewer', 'lines-under-500', { under: 15 }, lines(10)],
  ['recommended', 'body-size', { lines: 10 }, lines(20)],
])(
  "an extension of %s gives %s its old detector's options",
  async (base, rule, options, example) => {
    const before = await cardOf({ extends: base }, example);
    const after = await cardOf({ extends: base, criteria: { [rule]: { options } } }, example);
    expect([before.outcomes[rule], after.outcomes[rule]]).toEqual(['passed', 'failed']);
  },
);

test('an added criterion may name an old detector, and its translation the old values', async () => {
  const translations = { zh: { title: '题', why: '因', message: '{lines}/{most}' } };
  const [criterion] = withCriterion({
    dimension: 'context',
    detector: 'file-lines',
    options: { most: 15 },
    translations,
  }).criteria;
  const card = await cardOf({ extends: 'recommended', add: [criterion] }, lines(11), {
    language: 'zh',
  });
  expect(card.findings.find(({ rule }) => rule === 'own').message).toBe('16/15');
});

test('an old phrase list is read as its replacement', async () => {
  const rubric = withCriterion({
    detector: 'phrase',
    options: { list: 'numbered-step', message: '{phrase}' },
  });
  expect((await cardOf(rubric, body('Step 1 adds the net.'))).findings[0].message).toBe('`Step 1`');
});

test('a fault in an old option is named as the file has it, on its line', async () => {
  const text = 'extends: recommended\ncriteria:\n  body-size:\n    options:\n      lines: many';
  await expect(load(text)).rejects.toThrow(
    'team.yml:5: criteria.body-size.options.lines: expected number',
  );
});

describe('what is retired with no replacement', () => {
  const original = structuredClone(retired());
  afterEach(() => {
    Object.assign(retired(), structuredClone(original));
  });

  test('as a detector leaves its criterion not assessed', async () => {
    const rubric = withCriterion({ detector: 'gone', options: { most: 1 } });
    await expect(cardOf(rubric)).rejects.toThrow('there is no detector "gone"');
    retired().detectors.gone = { set: {}, rename: {}, values: {}, placeholders: {}, usedBy: {} };
    expect((await cardOf(rubric)).outcomes.own).toBe('not-assessed');
  });

  test.each([
    [{ drop: ['gone'] }, {}],
    [{ criteria: { gone: { weight: 2, options: { most: 1 } } } }, {}],
    [{}, { rules: { gone: 'off' } }],
  ])('as a rule may still be named: %j %j', async (changes, settings) => {
    const rubric = { extends: 'recommended', ...changes };
    await expect(cardOf(rubric, {}, settings)).rejects.toThrow('"gone"');
    retired().rules.recommended = ['gone'];
    expect(await cardOf(rubric, {}, settings)).toEqual(await cardOf({ extends: 'recommended' }));
  });
});
