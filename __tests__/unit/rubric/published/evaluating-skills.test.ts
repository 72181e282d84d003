import { examplesOf } from '../../../../src/rubric/examples.js';
import { builtInRubric } from '../../../../src/rubric/load.js';
import { findingsOf, markdownReportOf, scoreExample } from '../../../support/skills.js';

const rubric = 'evaluating-skills';
const count = async (rule, example) => (await findingsOf(rule, example, { rubric })).length;
const scores = ({ dimensions }) => dimensions.map(({ score }) => score);

const SOUND = `---
name: totalling-invoices
description: Totals supplier invoices in CSV exports. Use when the user says "add up my invoice".
---

# Totalling invoices

1. Read the export with \`cut -d, -f2,3 invoice.csv\`.
2. Add the \`net\` and \`vat\` columns separately.

## Gotchas

- If \`cut\` fails with an illegal byte sequence, rerun it with \`LC_ALL=C\`.
`;

const FLAWED = {
  path: 'skills/Invoice_Helper/SKILL.md',
  file: `---
name: Invoice_Helper
description: I can total supplier invoices and reconcile them with the ledger.
---

# Invoice helper

CSV is a common file format for tables.

Before August 2025, exports had no VAT column.

As of Q3 the ledger rounds each row.

## Workflow

1. Validate the data.
2. Run \`python scripts\\total.py\`. Never edit the export.
3. You can use csvkit, Miller, pandas, or awk.

## 🚀 Rates

The rates are in [rates](references/rates.md).
`,
  files: {
    'README.md': 'Totals invoices.',
    'scripts/total.py': 'print(0)',
    'references/rates.md': 'The standard rate is 21%.',
    'references/zones.md': 'Zone 1 is domestic.',
  },
};

const report = (example, settings = {}) => markdownReportOf(example, { rubric, ...settings });

describe('whole skills', () => {
  test('a sound one loses nothing', async () => {
    const { card } = await scoreExample({ name: 'totalling-invoices', file: SOUND }, { rubric });
    expect(card).toMatchObject({ findings: [], score: 100, grade: 'Excellent', provisional: true });
  });

  test('a flawed one gets the score that the text gives it', async () => {
    // Metadata: not kebab-case (rule 1), no WHEN (2) and "I" (4) are critical; no sample request
    //   is info. 100 - 3 * 30 - 3 = 7.
    // Context Budget: two dated statements (7) are critical; the definition of CSV is warn.
    //   100 - 2 * 30 - 10 = 30.
    // Instruction Design: "Never" in a step (9) and "Validate the data" (10) are warn. 80.
    // Structure & Disclosure: the README (8) and the unlinked zones.md are warn; rates.md has no
    //   load condition, which is info. 100 - 2 * 10 - 3 = 77.
    // Patterns: no Gotchas is warn; nothing on failure is info. 87.
    // Anti-patterns: the backslash and the menu are warn; the emoji is info. 77.
    // The mean is 358 / 6 = 59.67, which rounds to 60: Acceptable, and below the threshold of Good.
    const { card, passed } = await scoreExample(FLAWED, { rubric });
    expect(scores(card)).toEqual([7, 30, 80, 77, 87, 77]);
    expect([card.score, card.grade, passed]).toEqual([60, 'Acceptable', false]);
  });

  test('without frontmatter, Metadata is 0 with one violation, and the body is scored', async () => {
    // (0 + 5 * 100) / 6 = 83, which is Good; but it would not load.
    const file = SOUND.slice(SOUND.indexOf('# Totalling'));
    const { card, failures } = await scoreExample({ file }, { rubric });
    expect(scores(card)).toEqual([0, 100, 100, 100, 100, 100]);
    expect(card.findings.map(({ title }) => title)).toEqual(['Missing frontmatter']);
    expect([card.score, card.grade, failures]).toEqual([
      83,
      'Good',
      [expect.stringMatching(/^would not load in /)],
    ]);
  });

  test('a critical violation withholds the advice to publish, whatever the rating', async () => {
    const sound = { name: 'totalling-invoices', file: SOUND };
    const file = `${SOUND}\nAs of Q3 the ledger rounds each row.\n`;
    expect((await report(sound)).markdown).toContain('(Excellent) — It can be published as it is.');
    expect((await report({ ...sound, file })).markdown).toContain(
      '95/100 (Excellent) — Fix the critical violations before sharing it.',
    );
  });

  test('a reference that is not there is a critical violation', async () => {
    const file = `${SOUND}\nBefore converting, read [the rates](references/rates.md).\n`;
    const { card } = await scoreExample({ name: 'totalling-invoices', file }, { rubric });
    expect(card.findings).toMatchObject([{ rule: 'missing-file', severity: 'error' }]);
    expect(scores(card)[3]).toBe(70);
  });

  test('options that are forbidden are no menu', async () => {
    expect(await count('menu-without-default', { body: 'Use any of these tools.' })).toBe(1);
    expect(await count('menu-without-default', { body: 'Do not use any of these tools.' })).toBe(0);
  });

  test('a dimension stops at 0', async () => {
    const body = [
      { repeat: 'The supplier {n} has billed with VAT since March 2024.\n\n', times: 4 },
    ];
    expect(scores((await scoreExample({ body }, { rubric })).card)[1]).toBe(0);
  });

  test('line endings, a byte order mark and a final newline change nothing', async () => {
    const file = `\uFEFF${FLAWED.file.trimEnd().replaceAll('\n', '\r\n')}`;
    const { card } = await scoreExample({ ...FLAWED, file }, { rubric });
    expect(scores(card)).toEqual([7, 30, 80, 77, 87, 77]);
  });
});

describe('fine points', () => {
  test.each([
    [800, 0],
    [801, 1],
  ])('a description of %i characters has %i violations', async (length, expected) => {
    const description = '汇总供应商发票。'.padEnd(length, '票');
    expect(await count('description-over-800', { description })).toBe(expected);
  });

  test.each([
    ['We total invoices for you, with our ledger.', 1],
    ['Totals invoices. Use when you’re closing the month.', 1],
    ['汇总供应商发票。当你需要对账时使用。', 1],
    ['汇总供应商发票。当用户说“帮我算一下发票”时使用。', 0],
    ['汇总迷你发票并自我校验。当用户需要对账时使用。', 0],
    ["Totals invoices. Use when the user says 'I can't add up my invoice'.", 0],
    ['Totals US invoices, with Type I errors and file I/O, in us-east-1.', 0],
  ])('pronouns in %s', async (description, expected) => {
    expect(await count('description-pronouns', { description })).toBe(expected);
  });

  test.each([
    ['5,000 words', [{ repeat: 'net ', times: 5000 }], 0],
    ['5,001 words on one line', [{ repeat: 'net ', times: 5001 }], 1],
    ['8,000 Chinese characters', [{ repeat: '发票', times: 4000 }], 0],
    ['8,002 Chinese characters', [{ repeat: '发票', times: 4001 }], 1],
    ['both limits', [{ repeat: `${'net '.repeat(10)}\n`, times: 600 }], 1],
  ])('a body of %s', async (_, body, expected) => {
    expect(await count('body-limits', { body })).toBe(expected);
  });

  test.each([
    ['Use the new API, not the legacy API.', 1],
    ['The flag was deprecated in v2.1.', 1],
    ['导出文件的格式在 2025 年 8 月之前没有税额列，需要手工补上。', 1],
    ['<details open>\n\nBefore August 2025 there was no VAT.\n\n</details>', 1],
    ['<details>\n\nOld.\n\n</details>\n\nBefore August 2025 there was no VAT.', 1],
    ['<details>\n\n<details>\n\nOld.\n\n</details>\n\nAs of Q3 there is VAT.\n\n</details>', 0],
    ['For exports from before 2024, see [the history](references/legacy.md).', 0],
    ['Store the new API key, and stop after 2048 tokens.', 0],
    ['Design first for new APIs, and code first for the rest.', 0],
    ['```\n# as of March 2025\n```', 0],
  ])('dated statements in %j', async (body, expected) => {
    expect(await count('dated-statement', { body })).toBe(expected);
  });

  test("a folded description's marker is no angle bracket", async () => {
    const description = '>\n  Totals invoices. Use when the user asks to add one up.';
    expect(await count('description-angle-brackets', { description })).toBe(0);
  });

  test('the content of bundled files is not audited', async () => {
    const file = `${SOUND}\nFor old exports, read [the notes](references/old.md).\n`;
    const files = { 'references/old.md': 'Before August 2025 you MUST run scripts\\old.py. 🚀 ' };
    const { card } = await scoreExample({ name: 'totalling-invoices', file, files }, { rubric });
    expect(card.findings).toEqual([]);
  });

  test.each([
    [
      { description: 'Helps with projects.' },
      'description-trigger-phrases',
      'description-sample-request',
    ],
    [
      { body: 'You can use csvkit, Miller, pandas, or awk.' },
      'menu-without-default',
      'choice-without-default',
    ],
    [
      { body: ['## A\n\nAdd.\n\n## B\n\n', { repeat: '- Zone {n}\n', times: 510 }] },
      'body-limits',
      'inline-rule-set',
    ],
    [{ files: { 'README.md': 'Totals.' } }, 'readme-in-skill', 'root-clutter'],
  ])('one defect is charged once: %#', async (example, charged, spared) => {
    expect([await count(charged, example), await count(spared, example)]).toEqual([1, 0]);
  });

  test.each([
    ['| When | Read |\n|---|---|\n| Foreign supplier | [rates](references/rates.md) |', 0],
    ['1. Look up the rate in [rates](references/rates.md).\n2. Add it to the net.', 0],
    ['When the supplier is foreign:\n\n- [rates](references/rates.md)', 0],
    ['- Foreign supplier → `references/rates.md`', 0],
    ['- `references/rates.md`: the table of zone → rate', 1],
    ['See [rates](references/rates.md) for the VAT rates.', 1],
    ['| File | Topic |\n|---|---|\n| [rates](references/rates.md) | VAT rates of the zones |', 1],
  ])('load conditions in %j', async (body, expected) => {
    const files = { 'references/rates.md': 'The standard rate is 21%.' };
    expect(await count('reference-load-condition', { body, files })).toBe(expected);
  });

  test.each([
    ['Open `exports\\march.csv` and add the rows.', 1],
    ['Open `C:\\exports\\march.csv` and add the rows.', 1],
    ['On Windows, open `exports\\march.csv`.', 0],
    ['Print `total\\nmarch.csv` and match `\\d+\\.csv`.', 0],
  ])('backslashes in %j', async (body, expected) => {
    expect(await count('windows-path', { body })).toBe(expected);
  });

  test.each([
    ['Use when totalling invoices. Use before closing the month.', 1],
    ['Use when closing the month - totals and reconciles the invoices.', 0],
    ['Use when closing the month, covering totals and reconciliation.', 0],
  ])('WHAT in %j', async (description, expected) => {
    expect(await count('description-what', { description })).toBe(expected);
  });

  test('a plus sign that starts a wrapped line is no second bullet marker', async () => {
    const body = '- Read the export.\n- Add it up.\n\nThe total is the net\n+ the VAT.';
    expect(await count('mixed-bullets', { body })).toBe(0);
  });

  test('a task that is only mentioned needs no validation loop', async () => {
    const description = 'Explains the ledger. Use when the user asks about deploying or upgrades.';
    expect(await count('fix-and-repeat', { description })).toBe(0);
  });
});

describe('the report', () => {
  test('follows the template, in a stable order', async () => {
    const { markdown, passed } = await report(FLAWED);
    expect(passed).toBe(false);
    expect(markdown.match(/^##? .*/gm)).toEqual([
      '# SKILL.md Evaluation Report',
      '## Dimension Scores',
      '## Critical Violations',
      '## Warn Violations',
      '## Info Violations',
      '## Not Assessed',
    ]);
    expect(markdown).toContain('**Target**: `skills/Invoice_Helper/SKILL.md`');
    expect(markdown).toContain('**Final score**: 60/100 (Acceptable)');
    expect(markdown).toMatch(/\*\*Scored at\*\*: \d{4}-\d\d-\d\d \d\d:\d\d\n/);
    expect(markdown).toContain('| 1 | Metadata | 7 (estimated) | 3 | 0 | 1 |');
    const order = markdown.slice(markdown.indexOf('## Warn')).match(/(?<=\[dimension: )[^\]]+/g);
    expect([...new Set(order)]).toEqual([
      'Context Budget',
      'Instruction Design',
      'Structure & Disclosure',
      'Patterns',
      'Anti-patterns',
    ]);
  });

  test('shows a computed rewrite as it is, and anything else as guidance', async () => {
    const { markdown } = await report(FLAWED);
    expect(markdown).toContain(
      '2. Run `python scripts\\total.py`. Never edit the export.\n---\n2. Run `python scripts/total.py`.',
    );
    expect(markdown).toContain('1. Validate the data.\n---\nGuidance: Write the command to run');
    expect(markdown).not.toContain('```suggestion');
  });

  test('in Chinese has no English but code, evidence and the words of its template', async () => {
    const { markdown } = await report(FLAWED, { language: 'zh' });
    const names = ['元数据', '上下文占用', '指令设计', '结构与渐进式披露', '指令模式', '反模式'];
    expect(markdown.match(/(?<=^\| \d \| )\S+/gm)).toEqual(names);
    expect(markdown).toContain('60/100 (合格)');
    expect(markdown).toContain('Before August 2025, exports had no VAT column.\n---\n修改指引：');
    const prose = markdown.replace(/```text[\s\S]*?\n(?:> )?```|`[^`]+`/g, '');
    expect(new Set(prose.match(/[a-z][a-z.-]+/gi))).toEqual(
      new Set(['SKILL.md', 'Critical', 'Warn', 'Info', 'kebab-case', 'README', 'Windows', 'Mrlyk']),
    );
  });

  test('stands for a file that cannot be read', async () => {
    const { markdown, passed } = await report({ body: `${'> '.repeat(40)}deep` });
    expect([passed, markdown]).toEqual([false, expect.stringContaining('0/100 (Broken)')]);
  });
});

describe('the Chinese translation', () => {
  const { criteria, dimensions, grades } = builtInRubric(rubric);

  test('covers every criterion, dimension and grade', () => {
    const lacking = [...criteria, ...dimensions, ...grades].filter(
      (each) => !each.translations?.zh,
    );
    expect(lacking).toEqual([]);
  });

  test('and the English give guidance for every critical and warn criterion', () => {
    const grave = criteria.filter(({ severity }) => severity !== 'info');
    expect(grave.filter((each) => !each.advice || !each.translations.zh.advice)).toEqual([]);
  });

  test.each(Object.entries(examplesOf(rubric)))(
    'has a value for each blank of %s',
    async (rule, { failing }) => {
      const [{ message }] = await findingsOf(rule, failing, { rubric, language: 'zh' });
      const template = criteria.find(({ id }) => id === rule).translations.zh.message;
      const escaped = template.replace(/[.*+?^$()|[\]\\]/g, '\\$&').replace(/\{\w+\}/g, '.+');
      expect(message).toMatch(new RegExp(`^${escaped}$`));
    },
  );
});
