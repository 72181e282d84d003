import { findingsOf, reviewFiles, scoreExample, skillText } from '../../../support/skills.js';

const outcomeOf = async (rule, example) => (await scoreExample(example)).card.outcomes[rule];

describe('a trigger', () => {
  test.each([
    'Totals invoices. Use this skill whenever a supplier export arrives.',
    'Totals invoices. Triggers on "add up this bill".',
    'Totals invoices. Use for anything related to supplier billing.',
    'Totals invoices during the quarterly close.',
    'Totals invoices. Useful for month-end reconciliation.',
    'Totals invoices. Run it before closing the ledger.',
    'Totals invoices, for requests about VAT or credit notes.',
    'Totals invoices. Invoke if the user pastes a CSV export.',
    'Totals invoices. Triggers: invoice, bill, receipt, VAT, ledger, supplier, credit note, refund.',
    '汇总供应商发票的金额。当用户需要核对发票时使用。',
    '汇总供应商发票的金额。遇到对账差额，使用此技能。',
    '汇总供应商发票的金额。凡涉及月末结账，均应先加载本技能。',
    '請求書の明細を合計する。月次決算の前に必ず実行すること。',
    '請求書の明細を合計する。金額の照合を頼まれたときに使用する。',
  ])('is found in: %s', async (description) => {
    const { findings } = (await scoreExample({ description: JSON.stringify(description) })).card;
    expect(findings.filter(({ rule }) => /^description-(?:implied-)?trigger$/.test(rule))).toEqual(
      [],
    );
  });

  test.each([
    'Totals supplier invoices in CSV exports.',
    'Totals supplier invoices. Use when needed.',
    'Totals supplier invoices. Use it whenever you like.',
    '汇总供应商发票的金额。',
    '請求書の明細を合計する。',
  ])('is missing from: %s', async (description) => {
    expect(await outcomeOf('description-implied-trigger', { description })).toBe('failed');
  });

  test('is worth a warning where the description hardly names its subject', async () => {
    const description = 'A guide to invoices. Use when needed.';
    expect(await outcomeOf('description-trigger', { description })).toBe('failed');
    const path = '.claude/skills/invoice-totals/SKILL.md';
    expect(await outcomeOf('description-trigger', { description, path })).toBe('passed');
  });

  test.each([
    'Toolkit for reconciling supplier invoices.',
    'Diagnose and fix rounding problems in supplier invoices.',
    'Invoice arithmetic. Covers VAT, credit notes and currencies.',
  ])('is only implied, which is no warning, in: %s', async (description) => {
    const { outcomes } = (await scoreExample({ description })).card;
    expect(outcomes).toMatchObject({
      'description-trigger': 'passed',
      'description-implied-trigger': 'failed',
    });
  });

  test('in a list keeps the words that open the list', async () => {
    const body =
      '## When to use\n\nUse this skill when you need to:\n\n- Reconcile an export\n\n## Steps\n\nRun `csvstat --sum invoice.csv`, and round only the grand total to cents.';
    const [{ fix }] = await findingsOf('description-implied-trigger', {
      description: 'Totals supplier invoices.',
      body,
    });
    expect(fix.text).toContain('Use this skill when you need to: reconcile an export.');
  });

  test('may stand in when_to_use', async () => {
    const example = { description: 'Totals invoices.', frontmatter: 'when_to_use: At month end' };
    expect(await outcomeOf('description-trigger', example)).toBe('passed');
  });

  test.each([
    'Summiert die Posten von Rechnungen. Verwenden, wenn eine Rechnung geprüft werden soll.',
    'Suma las líneas de una factura cuando el usuario lo pide.',
    '공급업체 송장의 항목을 합산합니다.',
    'Складывает позиции счёта поставщика.',
  ])('is not assessed in: %s', async (description) => {
    const { card } = await scoreExample({ description });
    expect(card.outcomes['description-trigger']).toBe('not-assessed');
    expect(card.provisional).toBe(true);
    expect(card.findings.filter(({ dimension }) => dimension === 'discovery')).toEqual([]);
  });

  test('in the body is offered for the description, without the counter-triggers', async () => {
    const body = [
      '## When to use',
      '- The user pastes a CSV export\n- A total looks wrong.',
      "Don't use for:",
      '- Payroll',
      '## Steps\n\nRun `csvstat --sum invoice.csv`, and round only the grand total to cents.',
    ].join('\n\n');
    const [{ fix }] = await findingsOf('description-implied-trigger', {
      description: 'Totals supplier invoices',
      body,
    });
    expect(fix.safe).toBe(false);
    expect(fix.text).toContain(
      'Totals supplier invoices. Use when: the user pastes a CSV export; a total looks wrong.',
    );
    expect(fix.text).not.toContain('Payroll');
  });
});

describe('a description', () => {
  test.each([
    'Helps with documents.',
    'A helpful skill for various tasks. Use when the user needs help.',
    'Does stuff.',
    '帮助用户处理各种任务。',
    '様々なタスクを支援する便利なスキル。',
  ])('is too general: %s', async (description) => {
    expect(await outcomeOf('description-specific', { description })).toBe('failed');
  });

  test.each([
    'Parallel code reviews for correctness, tests and consistency.',
    'Reviews documentation against factual sources',
    'Cut the AI habits from any writing.',
  ])('names a task that has only everyday words: %s', async (description) => {
    expect(await outcomeOf('description-specific', { description })).toBe('passed');
  });

  test.each([
    ['I can help you total supplier invoices.', 'Total supplier invoices.'],
    ["I'll total supplier invoices.", 'Total supplier invoices.'],
    ['我可以帮你汇总供应商发票。', '汇总供应商发票。'],
  ])('%s is reworded', async (description, reworded) => {
    const [{ fix }] = await findingsOf('description-voice', { description });
    expect(fix).toMatchObject({ text: `description: ${reworded}`, safe: false });
  });

  test('is not reworded where cutting the speaker would break the sentence', async () => {
    const [finding] = await findingsOf('description-voice', {
      description: 'I am an invoice clerk.',
    });
    expect(finding.fix).toBeUndefined();
  });

  test.each([
    'I/O tuning for Postgres disks.',
    'I Ching lookup by the number of a hexagram.',
    'We Work Remotely formatter for job postings.',
  ])('%s is not in the first person', async (description) => {
    expect(await outcomeOf('description-voice', { description })).toBe('passed');
  });
});

describe('neighbours', () => {
  async function clashes(skills) {
    const files = Object.fromEntries(
      Object.entries(skills).map(([folder, description]) => [
        `${folder}/SKILL.md`,
        skillText({ name: folder.split('/').at(-1), description }),
      ]),
    );
    const report = await reviewFiles(files);
    return report.skills[0].scorecards[0].findings.filter(({ rule }) =>
      /duplicate|overlap/.test(rule),
    );
  }
  const pdf = 'Extracts text and tables from PDF files. Use when the user works with a PDF.';

  test('clash when one description rewords another, and the neighbour is named', async () => {
    const reworded = 'Extract tables and text out of PDF documents. Use when working with PDFs.';
    expect(await clashes({ 'skills/pdf-reader': pdf, 'skills/pdf-tools': reworded })).toMatchObject(
      [
        {
          rule: 'description-overlap',
          message: expect.stringContaining('skills/pdf-tools/SKILL.md'),
        },
      ],
    );
  });

  const converts = (from, to) =>
    `Converts ${from} files to ${to} files. Use when the user has ${from} and wants ${to}.`;

  test('clash when they convert in the same direction, and not otherwise', async () => {
    const forth = converts('JSON', 'YAML');
    const beside = (other) => clashes({ 'skills/one': forth, 'skills/two': other });
    expect(await beside(forth.replace('has', 'gives'))).toHaveLength(1);
    expect(await beside(converts('YAML', 'JSON'))).toEqual([]);
  });

  test('do not clash when a name cuts short the word that sets it apart', async () => {
    const ships = (place) =>
      `Deploys the storefront, its checkout worker and its image cache to ${place} on Fly.io. Use when the user asks to ship the storefront to ${place}.`;
    const beside = (name) =>
      clashes({ 'ship-staging': ships('staging'), [name]: ships('production') });
    expect(await beside('ship-prod')).toEqual([]);
    expect(await beside('ship-two')).toHaveLength(1);
  });

  test('do not clash when they are short and share a noun or two', async () => {
    const skills = { 'skills/one': 'Rebases git branches.', 'skills/two': 'Git branches.' };
    expect(await clashes(skills)).toEqual([]);
  });

  test('clash when two different skills in separate plugins share a name', async () => {
    const other = 'Prints invoices on letterhead. Use when a customer wants a paper copy.';
    expect(
      await clashes({ 'plugins/a/skills/pdf': pdf, 'plugins/b/skills/pdf': other }),
    ).toMatchObject([{ rule: 'name-duplicate', line: 2 }]);
  });

  test.each([
    ['copies for two agents', { '.agents/skills/pdf': pdf, '.claude/skills/pdf': pdf }],
    ['a copy in a plugin', { 'plugins/a/skills/pdf': pdf, 'skills/pdf': pdf }],
    [
      'a translation',
      {
        'skills/a/pdf': pdf,
        'skills/b/pdf': '从 PDF 文件中提取文本和表格。当用户处理 PDF 时使用。',
      },
    ],
    [
      'one template for two formats',
      { 'skills/pdf': pdf, 'skills/word': pdf.replaceAll('PDF', 'DOCX') },
    ],
  ])('do not clash as %s', async (_, skills) => {
    expect(await clashes(skills)).toEqual([]);
  });
});
