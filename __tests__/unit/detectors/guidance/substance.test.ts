import { MOST_GAINED, mutations } from '../../../../bench/quality/mutations.js';
import { loadConfiguration } from '../../../../src/config/configuration.js';
import { totalExplanation } from '../../../../src/report/phrases.js';
import { scoreSkills } from '../../../../src/review/result.js';
import { openRepository } from '../../../../src/skill/repository.js';
import { memorySource } from '../../../../src/source/tree.js';
import {
  filesOf,
  findingsOf,
  reviewFiles,
  scoreExample,
  skillText,
} from '../../../support/skills.js';

const sections = (...bodies) =>
  bodies
    .map(
      (body, index) => `## ${['Overview', 'Steps', 'Gotchas', 'Verification'][index]}\n\n${body}`,
    )
    .join('\n\n');

describe('filler under a sound header', () => {
  test.each([
    'Lorem ipsum dolor sit amet, consectetur adipiscing elit, sed do eiusmod tempor.',
    'Do your best. Be helpful and thorough. Always follow best practices.',
    sections(
      'This skill helps you work with invoices effectively and efficiently.',
      '1. Understand the requirements.\n2. Plan your approach.\n3. Implement the solution.\n4. Review the results.',
      '- Watch out for common mistakes.\n- Keep edge cases in mind.',
      '- Make sure the output is correct.',
    ),
    'Success is a journey, not a destination. Great work comes from passion and a growth mindset. Embrace challenges, stay curious, and always put the customer first. Teamwork makes the dream work.',
    'Write clean, maintainable code. Use meaningful names. Keep functions small. Test thoroughly and document your work. Communicate clearly with stakeholders.',
    'The quick brown fox jumps over the lazy dog. '.repeat(12),
    '## Overview\n\n## Steps\n\n## Gotchas',
    '请认真对待每一个任务。遵循最佳实践，确保结果的质量。仔细思考，注意细节，避免错误。',
    'ベストプラクティスに従ってください。品質を確保し、細部に注意してください。常に最善を尽くしましょう。',
  ])('fails the gate: %s', async (body) => {
    const { card, passed } = await scoreExample({ body });
    const { severity, message, evidence } = card.findings.find(({ rule }) => rule === 'filler');
    expect([severity, passed]).toEqual(['warning', false]);
    expect(body).toContain(evidence);
    expect(message).toMatch(/as in `.+`/);
  });

  test.each([
    'Run `make totals`.',
    'Credit notes have a positive `net` and the type `CN`.',
    'Reply with the grand total only.',
    'Ask which month is meant. Subtract credit notes before rounding. Tell the user when two suppliers share a number.',
    'Follow [the procedure](procedure.md).',
    '先把净额和税额分别相加，最后只对总计取整。',
    'Addiere zuerst die Nettobeträge und dann die Steuer. Runde nur die Gesamtsumme, nicht die Zeilen.',
  ])('is not mere brevity: %s', async (body) => {
    const files = body.includes('procedure.md') ? { 'procedure.md': 'Add.' } : {};
    const { card, passed } = await scoreExample({ body, files });
    expect([card.findings.filter(({ severity }) => severity !== 'info'), passed]).toEqual([
      [],
      true,
    ]);
  });
});

test('a short, concrete skill earns an A', async () => {
  const body =
    '1. Run `csvstat --sum invoice.csv`; the export uses semicolons, so add `-d ";"`.\n2. Report the `net` and `vat` sums, but skip the last row, which repeats the total.\n3. Subtract a row whose type is `CN`: a credit note has a positive amount too.';
  expect((await scoreExample({ body })).card.grade).toBe('A');
  expect((await scoreExample()).card.grade).toBe('A');
});

const PARTICULAR = `Add the \`net\` column, then the \`vat\` column, and round only the grand total to 2 decimals.
If \`csvstat\` fails with a decoding error, rerun it with \`-e cp1252\`: the supplier's exports are not UTF-8.
A credit note has a positive \`net\` and the type \`CN\`, so subtract it, unless its \`status\` is "void".
The last row repeats the supplier's own total: skip it, or the sum comes out at exactly twice the truth.
`;
const PRINCIPLES = `
## Principles

- Ensure comprehensive analysis of requirements
- Provide clear and actionable recommendations
- Follow the standards that are established across the whole industry
`;
const GENERAL = `
- Identify opportunities for improvement
- Understand stakeholder objectives
- Maintain professional quality
- Optimize the implementation strategy
- Gather relevant information and resources
- Evaluate complex patterns
- Provide expert guidance
`;
const GERMAN =
  'Addiere zuerst die Nettobeträge und dann die Steuer. Runde nur die Gesamtsumme, nicht die Zeilen. Gutschriften werden abgezogen, wenn sie nicht storniert sind, und die letzte Zeile wiederholt die Summe des Lieferanten.';

describe('advice', () => {
  test('names a weak section, and cutting it gains what was promised', async () => {
    const { card } = await scoreExample({ body: PARTICULAR + PRINCIPLES });
    const cut = await scoreExample({ body: PARTICULAR });
    expect(card.improvements).toEqual([
      { rules: ['weak-section'], gain: cut.card.score - card.score },
    ]);
    expect(card.findings.find(({ rule }) => rule === 'weak-section').evidence).toBe(
      '## Principles',
    );
  });

  test.each([
    ['pitfalls', PRINCIPLES.replace('Principles', 'Common pitfalls')],
    ['a step', PRINCIPLES.replace('Principles', 'Step 2')],
    ['a checklist', PRINCIPLES.replaceAll('- ', '- [ ] ')],
    ['a pointer', `${PRINCIPLES}- See [this](https://example.com)\n`],
  ])('never says to cut %s', async (_, section) => {
    expect(await findingsOf('weak-section', { body: PARTICULAR + section })).toEqual([]);
  });

  test('is not given where there is no text to point at', async () => {
    const { card } = await scoreExample({ body: 'Reply with the grand total only.' });
    expect([card.outcomes.substance, card.improvements]).toEqual(['failed', []]);
  });

  test('leaves out info that gains next to nothing', async () => {
    const { card } = await scoreExample({ frontmatter: 'allowed-tools: Bash' });
    expect([card.outcomes['whole-shell-approved'], card.improvements]).toEqual(['failed', []]);
  });
});

describe('under gate: regressions', () => {
  const change = (bodyBefore, body, more) =>
    scoreExample({ bodyBefore, body, ...more }, { gate: 'regressions' });

  test('an estimate that drifts under the limit does not fail a skill', async () => {
    const before = `${PARTICULAR.split('\n')[0]}\n`;
    const { card, passed } = await change(before, before + PRINCIPLES + GENERAL);
    expect(card.findings.find(({ rule }) => rule === 'filler').status).toBe('new');
    expect(passed).toBe(true);
  });

  test.each([
    ['stock advice', PARTICULAR, 'Follow best practices.'],
    ['general advice', PARTICULAR, PRINCIPLES + GENERAL],
    ['a title', PARTICULAR, '# Invoice totals'],
    ['a stub', PARTICULAR, 'Total the invoice.'],
    ['less, when it was poor already', PARTICULAR + PRINCIPLES + GENERAL, PRINCIPLES + GENERAL],
    [
      'a line, in a language with no estimate',
      GERMAN,
      'Erledige die Aufgabe, und sei dabei nicht nachlässig.',
    ],
  ])('a skill that is emptied to %s fails', async (_, before, after) => {
    const { card, failures } = await change(before, after);
    expect([card.outcomes.emptied, failures]).toEqual([
      'failed',
      [expect.stringMatching(/new error/)],
    ]);
  });

  test('a skill that is rewritten is not emptied', async () => {
    expect((await change(GERMAN, PARTICULAR)).card.outcomes.emptied).toBe('passed');
  });

  test('a skill whose text moves into a reference file is not emptied', async () => {
    const path = 'skills/invoice-totals/SKILL.md';
    const before = filesOf({ body: PARTICULAR }).files;
    const { files } = filesOf({
      body: 'Follow [the rules](references/rules.md).',
      files: { 'references/rules.md': PARTICULAR },
    });
    const base = {
      changes: [{ status: 'modified', path }],
      open: async () => memorySource(before),
    };
    expect((await reviewFiles(files, { gate: 'regressions' }, { base })).passed).toBe(true);
  });
});

describe('the line beside the dimensions', () => {
  const added = ({ dimensions }) => dimensions.reduce((total, { score }) => total + score, 0);

  test('is absent when they add up, and the estimated one is marked', async () => {
    const { card } = await scoreExample();
    expect([Math.round(added(card)), totalExplanation(card)]).toEqual([card.score, undefined]);
    expect(card.dimensions.filter(({ estimated }) => estimated).map(({ id }) => id)).toEqual([
      'instructions',
    ]);
  });

  test('names the fault that holds the total down', async () => {
    const { card } = await scoreExample({
      body: `${PARTICULAR}\nRead [the rates](references/rates.md).`,
    });
    expect(totalExplanation(card)).toBe(
      `These add up to ${Number(added(card).toFixed(1))}, but the total is held at 69 until you add the missing file, or correct its path.`,
    );
  });

  test('says that substance is not assessed in another language, which passes without an A', async () => {
    const { card, passed } = await scoreExample({ body: GERMAN });
    expect([card.outcomes.substance, card.grade, card.provisional, passed]).toEqual([
      'not-assessed',
      'B',
      true,
      true,
    ]);
    expect(totalExplanation(card)).toBe(
      'Substance is not assessed in this language, so 15 points are withheld.',
    );
  });
});

test("a siblings' template fails in a language with no estimate", async () => {
  const bodyFor = (topic) =>
    `# ${topic}\n\nDiese Fähigkeit hilft dir bei ${topic} und liefert die besten Ergebnisse für das Team. Prüfe zuerst die Anforderungen an ${topic}, und erstelle dann einen Plan mit den nächsten Schritten für ${topic}.`;
  const topics = ['rasen', 'hecke', 'teich', 'zaun', 'beet', 'kompost'];
  const files = Object.fromEntries(
    topics.map((name) => [`../${name}/SKILL.md`, skillText({ name, body: bodyFor(name) })]),
  );
  const { card, passed } = await scoreExample({ name: 'obst', body: bodyFor('obst'), files });
  expect([card.outcomes.boilerplate, passed]).toEqual(['failed', false]);
});

test.each([
  [20, 'failed'],
  [120, 'passed'],
])(
  'a skill that shares most of its text, with %i facts of its own, has %s',
  async (facts, outcome) => {
    const codeOf = (number) => [...String(number)].map((digit) => 'bcdfghjklm'[digit]).join('a');
    const factsOf = (name, count) =>
      Array.from(
        { length: count },
        (_, at) => `- The ${name}${codeOf(at)}o needs a ${codeOf(at)}u${name}.`,
      );
    const bodyFor = (name) =>
      [
        ...factsOf('common', 180).map((fact) => `${fact} Ask ${name}.`),
        ...factsOf(name, facts),
      ].join('\n');
    const files = Object.fromEntries(
      ['oak', 'elm', 'ash', 'yew', 'fir', 'box'].map((name) => [
        `../${name}/SKILL.md`,
        skillText({ name, body: bodyFor(name) }),
      ]),
    );
    const { card } = await scoreExample({ name: 'pine', body: bodyFor('pine'), files });
    expect(card.outcomes.boilerplate).toBe(outcome);
  },
);

test.each([
  [
    'Invoice totals expert. Use when the user mentions invoice totals or asks for help with invoice totals tasks.',
    'description-repeats-name',
  ],
  [
    'Adds net and VAT in supplier exports. Use when the user says "add my bill", "add my bill".',
    'description-repeats-trigger',
  ],
  ['Sums supplier invoices. Use when summing supplier invoices.', 'description-repeats-trigger'],
  [
    'Totals net, VAT, freight and credit notes in supplier CSV exports. Use when working with CSV exports.',
    undefined,
  ],
])('the description %j is reported by %s', async (description, rule) => {
  const { card } = await scoreExample({ description });
  const found = card.findings.filter(({ dimension }) => dimension === 'discovery');
  expect(found.map((each) => each.rule)).toEqual(rule ? [rule] : []);
});

test.each([
  'Leave a `TODO: check` in the ledger.',
  'Todo lists are kept in the ledger.',
  '## Report template\n\n[Insert the total here]',
  '```python\n# TODO: round\n```',
])('a placeholder is not seen in: %s', async (body) => {
  expect(await findingsOf('placeholder', { body })).toEqual([]);
});

test('a paragraph pasted twice in a row has a safe fix', async () => {
  const paragraph =
    'Round only the grand total, because rounding each row can leave the sum several cents away from the ledger.';
  const body = `${paragraph}\n\n${paragraph}\n\nThen report it.`;
  const [{ fix }] = await findingsOf('repeated-paragraph', { body });
  expect(fix).toEqual({ line: 8, endLine: 9, text: '', safe: true });
});

test.each(mutations)('$name moves the score as $kind should', async ({ kind, apply }) => {
  const body = `# Invoice totals

Add the \`net\` and \`vat\` columns. For a negative row, read [the refund rules](references/refunds.md).

## Example

\`\`\`sh
csvstat --sum invoice.csv
\`\`\`

## Pitfalls

- A decoding error means a Windows export: rerun with \`-e cp1252\`.
`;
  const { files, path } = filesOf({ body, files: { 'references/refunds.md': 'Subtract them.' } });
  const repository = await openRepository(await memorySource(files));
  const { value: skill } = await repository.skills([path]).next();
  const configuration = await loadConfiguration();
  const [before, after] = (
    await scoreSkills([skill, apply(skill)], { catalogue: repository.catalogue }, configuration)
  ).map(({ result }) => result.scorecards[0].score);
  expect(kind === 'saving' ? Math.abs(after - before) : after - before).toBeLessThanOrEqual(
    MOST_GAINED[kind],
  );
});

test.each([
  ['- TODO: not started yet\n- DONE: finished', 0],
  ['- **TODO**: planned work\n- **XXX**: needs a second reader', 0],
  ['- TODO: describe the refunds\n- Note: totals are net', 1],
  ['TODO: describe the refunds\n\nDone: when the totals match.', 1],
])('%j has %d placeholders', async (body, count) => {
  expect(await findingsOf('placeholder', { body })).toHaveLength(count);
});

test.each([
  ['The route is `/home/feed/latest`.', 0],
  ['Call `GET /Users/active/sessions`.', 0],
  ['Open `/home/feed/latest`.', 1],
  ['Open `/home/mwu/routes/index.ts`.', 1],
])('%j has %d personal paths', async (body, count) => {
  expect(await findingsOf('personal-path', { body })).toHaveLength(count);
});
