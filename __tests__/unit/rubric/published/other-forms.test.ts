import { fence, findingsOf } from '../../../support/skills.js';

// What a rubric asks for is often there, in another form than the one that it shows.

const counter = (rubric, rule) => async (body, more) =>
  (await findingsOf(rule, { body, ...more }, { rubric })).length;

describe('a command that is not marked as code', () => {
  const count = counter('skill-auditor', 'commands-present');
  const inList = (item) => `# Ledger\n\nSet up the tools that the ledger needs.\n\n- ${item}\n`;

  test.each([
    'npm install ledger-kit',
    'uv tool install ledgerkit',
    'npx ledger-kit',
    'ledgerkit -i export.csv',
    'ledgerkit --strict',
    'Run total_rows.py',
    'Find the exports with the Glob tool',
    'Find the exports with the `search_files` tool',
  ])('counts: %s', async (item) => {
    expect(await count(inList(item))).toBe(0);
  });

  test.each([
    'Node, npm and npx are needed',
    'Totals - a line each',
    'Git history is kept',
    'See ledger.sh/docs',
  ])('is not seen in: %s', async (item) => {
    expect(await count(inList(item))).toBe(1);
  });

  test('is no procedure of the field', async () => {
    const body = inList('npm install ledger-kit');
    expect(await counter('skill-judge', 'domain-procedure')(body)).toBe(1);
  });
});

test('a numbered list under a label of advice holds no steps', async () => {
  const count = counter('skill-auditor', 'command-in-each-step');
  const body = (label) =>
    `## Steps\n\n1. Run \`total a.csv\`.\n2. Run \`post a.csv\`.\n\n## Costs\n\n**${label}:**\n\n1. Use the small model.\n2. Set a monthly limit.\n`;
  expect(await count(body('Saving strategies'))).toBe(0);
  expect(await count(body('Then'))).toBe(1);
});

test('a numbered list under a label such as "Procedure" holds steps, however worded', async () => {
  const count = counter('skill-auditor', 'commands-in-steps');
  const body = (label) =>
    `**${label}:**\n\n1. Totals, by \`total a.csv\`.\n2. Approval of the sum.\n`;
  expect(await count(body('Refund procedure'))).toBe(0);
  expect(await count(body('Refund facts'))).toBe(1);
});

test.each([
  ['Check convergence with a smaller step.', 0],
  ['Run through both checklists.', 0],
  ['Check out the release branch.', 1],
])('%s leaves %d results unchecked', async (body, expected) => {
  expect(await counter('skill-auditor', 'verification-present')(body)).toBe(expected);
});

test('a mistake may be a paragraph under a heading of its own', async () => {
  const count = counter('skill-judge', 'anti-patterns-present');
  const entry = 'Summing the `net` column as it stands gives cents.';
  expect(await count(`## Common mistakes\n\n### Cents\n\n${entry}\n`)).toBe(0);
  expect(await count(`## Columns\n\n### Cents\n\n${entry}\n`)).toBe(1);
});

test('a bundled template may be a page', async () => {
  const count = counter('startup-engineering', 'literal-output-template');
  const naming = (path) => count(`Fill in \`${path}\`.`, { files: { [path]: '<p></p>' } });
  expect(await naming('assets/invoice_template.html')).toBe(0);
  expect(await naming('assets/invoice.html')).toBe(1);
});

test('what stands under a labelled step makes it particular', async () => {
  const count = counter('skill-judge', 'generic-procedure');
  const steps = (detail) =>
    ['Open the file', 'Make the changes', 'Check the work', 'Save the file']
      .map((step, index) => `**Step ${index + 1}: ${step}**\n\n${detail}`)
      .join('');
  expect(await count(steps(''))).toBe(1);
  expect(await count(steps('Supplier invoices carry VAT at 21%.\n\n'))).toBe(0);
});

describe('a destructive command', () => {
  const count = counter('recommended', 'unguarded-destruction');

  test.each([
    '# WRONG: this loses the exports\ngit clean -fdx',
    '# ❌ loses the exports\ngit clean -fdx',
    'git clean -fdx # bad',
    '# 反例：丢失导出文件\ngit clean -fdx',
    '# 悪い例：出力が消える\ngit clean -fdx',
  ])('is no order when it is marked as wrong: %s', async (code) => {
    expect(await count(`To tidy the folder of the ledger:\n\n${fence('sh', code)}`)).toBe(0);
  });

  test('is no order when it is said to be needless', async () => {
    expect(await count('The ledger is rebuilt in place, with no need for `git clean -fdx`.')).toBe(
      0,
    );
  });

  test.each([
    '# bad exports go too\ngit clean -fdx',
    '# WRONG: this leaves the exports\nmake clean\ngit clean -fdx',
  ])('is one in: %s', async (code) => {
    expect(await count(`To tidy the folder of the ledger:\n\n${fence('sh', code)}`)).toBe(1);
  });
});

describe('a section of pitfalls', () => {
  const count = counter('startup-engineering', 'concrete-gotcha');
  const ENGLISH = '- The `net` column is in cents, so divide it by 100.';
  const CHINESE = '- 导出文件中的 `net` 列以分为单位，汇总之前需要先除以一百。';
  const JAPANESE = '- 出力ファイルの `net` 列はセント単位なので、集計の前に百で割ります。';

  test.each([
    ['Common causes and fixes', ENGLISH],
    ['Common error patterns', ENGLISH],
    ['Mistakes to avoid', ENGLISH],
    ["Don'ts", ENGLISH],
    ['Lessons', ENGLISH],
    ['トラブル対応', JAPANESE],
    ['常见的汇总失误', CHINESE],
    ['よくある課題と対策', JAPANESE],
    ['避けるべき操作', JAPANESE],
  ])('may be headed %s', async (title, entry) => {
    expect(await count(`## ${title}\n\n${entry}\n`)).toBe(0);
    expect(await count(`## CSV\n\n${entry}\n`)).toBe(1);
  });

  test('may show each as a heading and code', async () => {
    const body = (code) => `## Pitfalls\n\n### Summing cents\n\n${fence('sql', code)}\n`;
    expect(await count(body('SELECT sum(net) / 100 FROM invoices;'))).toBe(0);
    expect(await count(body('...'))).toBe(1);
  });
});

test('advice to add error handling names no failure', async () => {
  const count = counter('skill-reviewer', 'failure-guidance');
  expect(await count('Add error handling and retry logic to the ledger upload.')).toBe(1);
  expect(await count('After a lock error from the ledger, retry the upload.')).toBe(0);
});

test.each([
  ['Common pitfalls', 0],
  ['Cardinal rules', 0],
  ['What the export never does', 0],
  ['Columns', 1],
])('hard constraints under "%s" leave %d buried', async (title, expected) => {
  const body = `## Workflow\n\n1. Read the export.\n2. Never edit the export.\n\n## ${title}\n\n- The \`net\` column is in cents.\n`;
  expect(await counter('evaluating-skills', 'buried-constraint')(body)).toBe(expected);
});

test('text that a block prints is not logic', async () => {
  const count = counter('evaluating-skills', 'unscripted-logic');
  const lines = 'echo "install the ledger tools"\n'.repeat(30);
  const block = (inside) => fence('bash', `if ! command -v ledger; then\n${inside}fi`);
  expect(await count(block(`cat <<'HELP'\n${lines}HELP\n`))).toBe(0);
  expect(await count(block(`cat <<'HELP'\nHELP\n${lines}`))).toBe(1);
});

test.each([
  ['Trigger', 0],
  ['Holds', 1],
])('a table of documents with the column "%s" leaves %d without a cue', async (title, expected) => {
  const body = `The ledger has these documents.\n\n| ${title} | File |\n|---|---|\n| Foreign supplier | \`references/rates.md\` |\n`;
  const files = { 'references/rates.md': '21' };
  expect(await counter('skill-judge', 'loading-triggers')(body, { files })).toBe(expected);
});

describe('a description', () => {
  test.each([
    ['Use when auditing a schema, covering its indexes and triggers.', 0],
    ['Use when the schema is slow. Triggers on "slow query".', 1],
  ])('%s lacks %d capabilities', async (description, expected) => {
    expect(await findingsOf('description-capability', { description })).toHaveLength(expected);
  });

  test('may say "use when" after a semicolon, which is not first', async () => {
    const example = { description: 'Totals supplier invoices; use when closing the month.' };
    expect(await counter('skill-auditor', 'use-when-pattern')(undefined, example)).toBe(0);
    expect(await counter('skill-auditor', 'use-when-first')(undefined, example)).toBe(1);
  });

  test('may say "use only when" in Chinese', async () => {
    const count = counter('skill-auditor', 'use-when-pattern');
    expect(await count(undefined, { description: '仅在用户要求汇总发票时调用。' })).toBe(0);
    expect(await count(undefined, { description: '汇总供应商发票的各个项目。' })).toBe(1);
  });
});

test('a size that rounds to the limit is "just over" it', async () => {
  const file = `---\nname: invoice-totals\ndescription: Totals invoices.\n---\n\n`.padEnd(
    5130,
    'a ',
  );
  const [{ message }] = await findingsOf('size-over-5kb', { file }, { rubric: 'skill-reviewer' });
  expect(message).toMatch(/^SKILL\.md has just over 5 KB and /);
});
