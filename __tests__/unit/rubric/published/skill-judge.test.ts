import { readFileSync } from 'node:fs';
import { ratioOf } from '../../../../src/detectors/guidance/knowledge-ratio.js';
import { skillJudgeLayout } from '../../../../src/report/layouts/skill-judge.js';
import { serialise } from '../../../../src/report/markdown/nodes.js';
import { builtInRubric } from '../../../../src/rubric/load.js';
import { scoreExample } from '../../../support/skills.js';

const score = (example) => scoreExample(example, { rubric: 'skill-judge' });
const pointsIn = async (dimension, example) =>
  (await score(example)).card.dimensions.find(({ id }) => id === dimension).score;
const report = async (example) => {
  const result = await score(example);
  return serialise(skillJudgeLayout(result, result.card, builtInRubric('skill-judge'), 'en'));
};
const rows = (times) => ({ repeat: '- Supplier {n} bills in euros.\n', times });
const RATES = { 'references/rates.md': 'Convert at the rate of the invoice date.' };

const LEDGER = {
  name: 'ledger-close',
  file: readFileSync(new URL('fixtures/ledger-close.md', import.meta.url), 'utf8'),
  files: { 'references/accounts.md': '4000 is revenue.' },
};
const TUTORIAL = {
  description: 'Helps with various tasks.',
  body: '# Helper\n\n## What is JSON?\n\nJSON is a lightweight data format.\n\n## Steps\n\n1. Open the file.\n2. Make the changes.\n3. Save the file.\n\nBe careful.\n',
  files: { 'README.md': 'About this skill.' },
};

test('a whole skill gets the points that its text earns', async () => {
  const { card } = await score(LEDGER);
  expect(card.dimensions.map((each) => each.score)).toEqual([
    // D1: nearly all of it is commands or reasoned rules (16-20), and one weighs a trade-off.
    20,
    // D2: a procedure of the field, and a question to ask first (12-15).
    15,
    // D3: reasoned prohibitions that only practice teaches (12-15).
    15,
    // D4: valid, and says what but not when (11-13): 15 - 4.
    11,
    // D5: its reference is only listed at the end (6-10): 15 - 8.
    7,
    // D6: exact commands, and a question left to judgement (14-15).
    15,
    // D7: a Process with checkpoints and decisions, at 31 lines of the usual 200 (7-8): 10 - 2.
    8,
    // D8: decisions, commands, fallbacks and an edge case (14-15).
    15,
  ]);
  // 106 of 120 is 88.3%. Whether its instructions conflict is left to a model.
  expect(card).toMatchObject({ score: 106, max: 120, grade: 'B', provisional: true });
  expect(card.measures['skill-pattern'].name).toBe('Process');
});

test('a tutorial lands in the low band of each dimension that it fails', async () => {
  const { card, passed } = await score(TUTORIAL);
  const [delta, mindset, antiPatterns, specification, , , , usability] = card.dimensions.map(
    (each) => each.score,
  );
  expect(delta).toBeLessThanOrEqual(5);
  expect(mindset).toBeLessThanOrEqual(3);
  expect([antiPatterns, specification]).toEqual([6, 6]);
  expect(usability).toBeLessThanOrEqual(5);
  expect([card.grade, passed]).toEqual(['F', false]);
});

test.each([
  ['anti-patterns', 'no warning', 0, 3, { body: 'Add the `net` column.' }],
  ['anti-patterns', 'general warnings', 4, 7, { body: 'Avoid errors. Be careful.' }],
  ['anti-patterns', 'a bare prohibition', 8, 11, { body: 'NEVER edit the ledger export.' }],
  [
    'anti-patterns',
    'a list of mistakes',
    8,
    11,
    { body: '## Common mistakes\n\n- Adding credit notes to the invoice total' },
  ],
  ['specification', 'no frontmatter', 0, 5, { file: '# Totals\n\nAdd the `net` column.\n' }],
  ['specification', 'a capital in the name', 0, 5, { name: 'Totals' }],
  ['specification', 'a vague description', 6, 10, { description: 'Helps with documents.' }],
  [
    'specification',
    'what without when',
    11,
    13,
    { description: 'Totals net and VAT in CSV invoices.' },
  ],
  ['specification', 'what, when and keywords', 14, 15, {}],
  ['disclosure', 'over 500 lines inline', 0, 5, { body: [rows(500)] }],
  ['disclosure', 'a bare list of files', 6, 10, { body: '- `references/rates.md`', files: RATES }],
  [
    'disclosure',
    'a trigger, and nothing marked as required',
    6,
    10,
    {
      body: 'For a foreign invoice, see `references/rates.md`. Do not load it for euros.',
      files: RATES,
    },
  ],
  [
    'disclosure',
    'required reading',
    11,
    13,
    { body: '**MANDATORY**: read `references/rates.md`.', files: RATES },
  ],
  [
    'disclosure',
    'what not to load',
    14,
    15,
    {
      body: '**MANDATORY**: read `references/rates.md`.\n\nDo NOT load `references/rates.md` for euros.',
      files: RATES,
    },
  ],
  [
    'freedom',
    'a vague fragile task',
    0,
    5,
    { description: 'Edits DOCX contracts.', body: 'Change the markup as you see fit.' },
  ],
  [
    'freedom',
    'a scripted creative task',
    0,
    5,
    {
      description: 'Writes poems.',
      body: '1. Write exactly 4 lines.\n2. Use 8 syllables a line.\n3. Always end on "love".',
    },
  ],
  ['mindset', 'procedure without thinking', 4, 7, {}],
  ['pattern', 'one shapeless paragraph', 0, 3, { body: 'Invoices list goods and prices.' }],
  [
    'knowledge-delta',
    'a definition',
    0,
    5,
    { body: '## 什么是 PDF\n\nPDF 是一种常见的文档格式。' },
  ],
])('%s with %s is from %i to %i', async (dimension, _, least, most, example) => {
  const points = await pointsIn(dimension, example);
  expect(points).toBeGreaterThanOrEqual(least);
  expect(points).toBeLessThanOrEqual(most);
});

test.each([
  [
    'decision-guidance',
    '```\nIs the invoice foreign?\n├─ Yes → convert it\n└─ No → add it as it is\n```',
  ],
  [
    'anti-patterns-reasoned',
    ['export', 'ledger', 'journal']
      .map(
        (name) => `- Never edit the ${name} by hand. The auditors hold a checksum of the original.`,
      )
      .join('\n'),
  ],
])('%s is met without the usual cue words', async (rule, body) => {
  expect((await score({ body })).card.outcomes[rule]).toBe('passed');
});

test('one stock phrase among expert rules is no red flag', async () => {
  const body = `${LEDGER.file.split('---\n').at(-1)}\nFollow best practices.\n`;
  expect(await pointsIn('knowledge-delta', { ...LEDGER, file: undefined, body })).toBeGreaterThan(
    15,
  );
});

describe('the knowledge ratio', () => {
  test('weighs sections by their tokens and adds up to 100', () => {
    const thirds = ['E', 'A', 'R'].map((mark) => ({ mark, tokens: 7 }));
    expect(ratioOf(thirds)).toEqual({ expert: 34, activation: 33, redundant: 33 });
    expect(ratioOf([...thirds, { mark: 'R', tokens: 49 }])).toEqual({
      expert: 10,
      activation: 10,
      redundant: 80,
    });
    expect(ratioOf([])).toEqual({ expert: 0, activation: 0, redundant: 0 });
  });

  test('marks each section', async () => {
    const body =
      '## What is CSV?\n\nRows and commas.\n\n## Background\n\nInvoices are business documents that help to keep accurate records.\n\n## Totals\n\nAdd `net` and `vat` separately.\n';
    const { sections, estimated } = (await score({ body })).card.measures['knowledge-ratio'];
    expect(sections.map(({ title, line, mark }) => [title, line, mark])).toEqual([
      ['What is CSV?', 6, 'R'],
      ['Background', 10, 'A'],
      ['Totals', 14, 'E'],
    ]);
    expect(estimated).toBe(true);
  });

  test('does not repeat a credential that stands in a heading', async () => {
    const secret = ['ghp', 'x7Kq2Lm9Zr4Tb8Wn3Yc6Vd1Hf5Js0PaGe2Ui'].join('_');
    const { card } = await score({ body: `## Token ${secret}\n\nAdd the \`net\` column.` });
    expect(card.measures['knowledge-ratio'].sections[0].title).toBe('Token ghp_[redacted]');
  });
});

describe('the report', () => {
  test('has the published parts, and analyses only dimensions under 80%', async () => {
    const text = await report(LEDGER);
    expect(text.match(/^#.*/gm)).toEqual([
      '# Skill Evaluation Report: ledger-close',
      '## Summary',
      '## Dimension Scores',
      '## Critical Issues',
      '## Top 3 Improvements',
      '## Detailed Analysis',
      '### D4: Specification Compliance (11/15)',
      '### D5: Progressive Disclosure (7/15)',
    ]);
    expect(text).toContain('**Total Score**: 106/120 (88.3%)');
    expect(text).toMatch(/E:A:R`? = `?92:8:0`? \(estimated\)/);
    expect(text).toMatch(/^1\. \*\*Say when to load each reference.*\(\+8\)$/m);
  });

  test('does not praise required reading while it reports that there is none', async () => {
    const body = 'For a foreign invoice, see `references/rates.md`.';
    const text = await report({ body, files: RATES });
    expect(text).toMatch(/D5: Progressive Disclosure \|\s+8 \|.*Mark the required reading/);
    expect(text).not.toContain('required reading marked');
  });

  test('names the failure patterns below 70%', async () => {
    expect((await report(TUTORIAL)).match(/(?<=^- \*\*)The [^*]+/gm)).toEqual([
      'The Tutorial',
      'The Checkbox Procedure',
      'The Vague Warning',
      'The Invisible Skill',
      'The Over-Engineered',
    ]);
  });

  test('diagnoses nine patterns, each by rules that exist', () => {
    const { report: settings, criteria } = builtInRubric('skill-judge');
    expect(settings.failurePatterns).toHaveLength(9);
    expect(criteria.map(({ id }) => id)).toEqual(
      expect.arrayContaining(settings.failurePatterns.flatMap(({ rules }) => rules)),
    );
  });

  test('is made for a file that could not be read', async () => {
    expect(await report({ body: [{ repeat: '> ', times: 40 }, 'Deep.'] })).toContain('0/120');
  });
});
