import { loadConfiguration } from '../../../../src/config/configuration.js';
import { reviewText } from '../../../../src/review/review.js';
import { fence, findingsOf, scoreExample, skillText } from '../../../support/skills.js';

const RULES = ['missing-file', 'dead-link', 'unresolved-path', 'unclear-path'];
/** With these, the skill has each of the usual folders. */
const FOLDERS = { 'references/zz.txt': '1', 'scripts/zz.txt': '1', 'assets/zz.txt': '1' };

async function rulesFor(body, files = FOLDERS) {
  const { card } = await scoreExample({ body, files });
  return card.findings.map(({ rule }) => rule).filter((rule) => RULES.includes(rule));
}

describe('a file that is not there', () => {
  test.each([
    'Read [the rates](references/rates.md) first.',
    'Read [the rates](rates.md#vat) first.',
    'Read [the rates][rates] first.\n\n[rates]: ./rates.md',
    'See `references/rates.md` for the rates.',
    'The rates are those of references/rates.md.',
    'For examples, see `references/rates.md`.',
    'Check each row of the project against `references/rates.md`.',
    'Run `scripts/total.py` on the export.',
    'Run `python scripts/total.py` if the export exists.',
    'Read `references/rates.md`, and the ledger if present.',
    'Read `references/rates.md` when presenting the totals.',
    'Read [the rates](rates.md) if the export exists.',
    'Read [the rates](rates.md) if any rows are foreign.',
    'Read "references/rates.md" first.',
    'Run `python "${CLAUDE_SKILL_DIR}/total.py"`.',
    'Run `python scripts/total.py` on the project.',
    "Use the project's config if present; otherwise use `{baseDir}/defaults.json`.",
    '## Output\n\nFollow [the layout](layout.md).',
    'Start from `{baseDir}/default-config.yaml`.',
    `Run:\n\n${fence('', 'scripts/total.py export.csv')}`,
    'Run `bash scripts/run-local.sh`.',
    'Never file a return without [the checklist](checklist.md).',
    'If `${CLAUDE_SKILL_DIR}/bin/total.sh` fails, stop.',
    'Write the totals according to `{baseDir}/layout.md`.',
    'Read `references/rates.md` (generated from the tax tables).',
    fence('sh', 'cp "${CLAUDE_SKILL_DIR}/form.html" .'),
    fence('sh', 'total <export> ${CLAUDE_SKILL_DIR}/rates.json'),
    fence('sh', 'python scripts/total.py 2>/dev/null'),
    '先阅读 `references/rates.md`，如果存在差额就停止。',
    'To create the report, run `python3 scripts/total.py export.csv`.',
    '- `scripts/total.py`: adds the rows',
    '| File | Use |\n|---|---|\n| `assets/form.pdf` | The blank form |',
    '| Script | Output |\n|---|---|\n| `scripts/total.py` | The totals |',
    'To create a report, use these:\n\n| File | Use |\n|---|---|\n| `assets/form.pdf` | Blank |',
    'Create the report from `references/layout.md`.',
    'Write the report according to the rules in `references/layout.md`.',
    'Write a report following rules in [the layout](layout.md).',
    "From the root of the user's project, run `python ${CLAUDE_SKILL_DIR}/total.py`.",
    '在用户的项目目录下执行 `python3 {baseDir}/total.py`。',
    'This step is not optional: every row goes by `references/rates.md`.',
    'Never skip `references/rates.md`.',
    'Create the totals by reading `references/rates.md`.',
    'Never add the rows by hand; always use `scripts/total.py`.',
    'Run `${CLAUDE_SKILL_DIR}/bin/total.sh`.',
    'Open {baseDir}/rates.json.',
    fence('bash', 'python scripts/total.py export.csv'),
    fence('sh', './scripts/total.sh export.csv'),
    '税率见 `references/rates.md`。',
    '`scripts/total.py` を実行する。',
    '帳簿の保存については、`references/rules.md` を読む。',
    'Führe `python scripts/total.py` aus und lies das Ergebnis, wenn die Datei nicht leer ist.',
  ])('is an error in: %s', async (body) => {
    expect(await rulesFor(body)).toEqual(['missing-file']);
    expect((await scoreExample({ body, files: FOLDERS })).passed).toBe(false);
  });

  test.each([
    'Open `package.json` and `src/index.ts`.',
    'Name each helper after its job, for example `scripts/rotate.py`.',
    'Create `references/glossary.md` with the terms that you meet.',
    'Save the totals to `assets/totals.csv`, then attach `assets/totals.csv`.',
    'Split the notes, and create these files:\n\n- `references/vat.md`\n- `references/net.md`',
    'The export produces these files:\n\n| File | Holds |\n|---|---|\n| `assets/vat.csv` | VAT |',
    "Run the project's `scripts/lint.sh` before you commit.",
    'Read `references/rates-{country}.md` for the country.',
    'Read every `references/*.md` file.',
    "Rates are in `ledger`'s `references/rates.md`.",
    '`references/notes.md` を作成する。',
    "Follow ledger's\n`references/rates.md`.",
    'Weak: `See [the rates](references/rates.md).`',
    'Write links as [title](url), or [a page](path/to/page.md).',
    'See [the site](https://example.com/references/rates.md) and [above](#steps).',
    'See [`references/rates.md`](https://example.com/rates.md).',
    "Use the `ledger` skill's `references/rates.md`.",
    fence('yaml', 'run: python scripts/total.py'),
    fence('markdown', 'See [rates](references/rates.md).'),
  ])('is no finding in: %s', async (body) => {
    expect(await rulesFor(body)).toEqual([]);
  });

  test('may be named from a folder above the skill', async () => {
    const body = 'Run `python scripts/total.py`.';
    expect(await rulesFor(body, { '../../scripts/total.py': 'print(0)' })).toEqual([]);
  });

  test('is found under an encoded name', async () => {
    const body = 'Read [the rates](references/vat%20rates.md).';
    expect(await rulesFor(body, { 'references/vat rates.md': '21' })).toEqual([]);
  });

  test('is reported once however often it is named', async () => {
    const body = 'See `references/rates.md`.\n\nSee `references/rates.md` again.';
    expect(await findingsOf('missing-file', { body, files: FOLDERS })).toMatchObject([{ line: 6 }]);
  });

  test('is not assessed on standard input', async () => {
    const text = skillText({ body: 'See `references/rates.md`.' });
    const { skills } = await reviewText(text, await loadConfiguration());
    expect(skills[0].scorecards[0].outcomes['missing-file']).toBe('not-assessed');
  });
});

describe('a file that the skill writes, or can do without', () => {
  const forms = [
    '`references/rates.md`',
    'references/rates.md',
    '`${CLAUDE_SKILL_DIR}/rates.json`',
    '[your notes](rates.md)',
    '[`references/rates.md`](references/rates.md)',
  ];
  const inEveryForm = (sentences) =>
    sentences.flatMap((sentence) => forms.map((form) => sentence.replace('FILE', form)));

  test.each(inEveryForm(['Read FILE.']))(
    'is an error with nothing said of it: %s',
    async (body) => {
      expect(await rulesFor(body)).toEqual(['missing-file']);
    },
  );

  test.each([
    ...inEveryForm([
      'Read FILE if it exists.',
      'Read FILE (when available), then add up the rows.',
      'Read FILE\nif present.',
      'Read FILE, if there is one.',
      'Read FILE (if any).',
      'Read FILE and `notes.txt` if they exist.',
      'If FILE exists, read it.',
      'If FILE does not exist, stop.',
      'Check whether the file FILE is present.',
      'If there is a FILE, read it.',
      'Read FILE (created on the first run).',
      'Save the answers to FILE.',
      'Store the account number in FILE.',
      'Draft a short glossary in FILE.',
      '开始汇总之前，先阅读 FILE（如果存在）。',
      '如果 FILE 存在，先读取它。',
      '把答案保存到 FILE。',
      'FILE があれば読む。',
      '把结论整理到 FILE，供下次使用。',
      '回答は FILE に保存する。',
      '結果は FILE にまとめて保存する。',
      'FILE を新規作成する。',
    ]),
    'Run `python scripts/setup.py`, IF PRESENT.',
    'Settings: !`cat ${CLAUDE_SKILL_DIR}/config.json 2>/dev/null || echo none`',
    fence('sh', '[ -f scripts/setup.sh ] && bash scripts/setup.sh'),
    fence('sh', 'test -r "${CLAUDE_SKILL_DIR}/local.env" && . "${CLAUDE_SKILL_DIR}/local.env"'),
    fence('sh', 'date >> "${CLAUDE_SKILL_DIR}/runs.log"'),
    fence('sh', 'total export.csv --output {baseDir}/last.json'),
  ])('is no finding in: %s', async (body) => {
    expect(await rulesFor(body)).toEqual([]);
  });

  test('is excused wherever else it is named', async () => {
    const body = 'Read [the log](runs.md) first.\n\nAppend the totals to `{baseDir}/runs.md`.';
    expect(await rulesFor(body)).toEqual([]);
  });

  test.each([
    ...inEveryForm([
      'If it exists, read FILE.',
      'Read FILE (optional).',
      "Read FILE (if you've made one).",
      'Read FILE. It is written on the first run.',
      'Users can keep their own rates in FILE.',
      'Do not read FILE; it was removed.',
      'For colours, see FILE in the charts skill.',
      'End the letter with "Please read FILE before you pay".',
      'Load the charts skill and read its FILE.',
      'Load the charts skill, and read its FILE.',
      'Output: a one-page summary at FILE, with its sources.',
      'Each wiki link becomes FILE.',
      'The rates used to be in FILE.',
      'Delete any leftover FILE.',
      'These rates were adapted from FILE.',
      '以前は FILE を参照していた。',
      'Flag stale pages, for example a FILE left after a rename.',
      '| Bad | Good |\n|---|---|\n| `a.md` | FILE |',
      '| Step | Output |\n|---|---|\n| Add up | FILE |',
      '| 步骤 | 输出文件 |\n|---|---|\n| 汇总 | FILE |',
      'When the page grows, split the details out into FILE.',
      '## Planned\n\n- FILE: bulk export',
      'Use the first one you find:\n\n1. FILE\n2. `notes.txt`',
      '- 2.0: merged FILE into this page',
      '## Outputs\n\n- FILE: the totals',
      '## 产出文件\n\n- FILE：汇总',
      'FILE を読む。初回実行時に作られる。',
    ]),
    // Here the file's name is the only hint.
    ...inEveryForm(['Read FILE.']).map((body) => body.replaceAll('rates.', 'local.')),
    'The last total is in `${CLAUDE_SKILL_DIR}/state.json`.',
    "From the root of the user's repository, run `bash scripts/build.sh`.",
    'From the top of their tree, run `scripts/build.sh`.',
    '対象のリポジトリ直下で `scripts/build.sh` を実行する。',
    'Totals stay in `{baseDir}/.cache/totals.json` for a day.',
    `In the user's repository, run:\n\n${fence('sh', 'bash scripts/build.sh')}`,
    fence('', 'ledger/\n  SKILL.md\n  scripts/total.py'),
    fence('', 'scripts/total.py:14  unused name'),
    'Link the older record like this: [ADR 3](../adr/3.md).',
    'Cite the line, like [tax.ts:4](src/tax.ts#L4).',
    fence('sh', 'source "${CLAUDE_SKILL_DIR}/.local.env"'),
  ])('is at most a note where there is a hint of it: %s', async (body) => {
    const rules = await rulesFor(body);
    expect(rules.filter((rule) => rule !== 'unclear-path')).toEqual([]);
  });

  test('is still a note when only hinted at, and an error when nearly there', async () => {
    const body = 'If it exists, read [the rates](references/rate.md).';
    expect(await rulesFor(body)).toEqual(['unclear-path']);
    expect(await rulesFor(body, { 'references/rates.md': '21' })).toEqual(['missing-file']);
  });
});

describe('a near miss', () => {
  const files = { 'references/vat-rates.md': '21', 'references/part-1.md': 'One' };

  test.each([
    ['[VAT](references/VAT-Rates.md)', '[VAT](references/vat-rates.md)', true],
    ['[VAT](vat-rates.md#eu)', '[VAT](references/vat-rates.md#eu)', false],
    ['[VAT](./reference/vat-rates.md)', '[VAT](./references/vat-rates.md)', false],
    ['[VAT](references/vat-rate.md)', '[VAT](references/vat-rates.md)', false],
    ['`references/vat_rates.md`', '`references/vat-rates.md`', false],
  ])('%s becomes %s', async (written, meant, safe) => {
    const [{ fix }] = await findingsOf('missing-file', { body: `Read ${written} first.`, files });
    expect(fix).toEqual({ line: 6, endLine: 6, text: `Read ${meant} first.`, safe });
  });

  test('is not guessed from a file that differs by a number', async () => {
    const [finding] = await findingsOf('missing-file', {
      body: 'Read [two](references/part-2.md).',
      files,
    });
    expect(finding.fix).toBeUndefined();
  });

  test('shares one fix with another on its line', async () => {
    const body = 'Read [VAT](vat-rates.md) and [one](part-1.md).';
    const text = 'Read [VAT](references/vat-rates.md) and [one](references/part-1.md).';
    const findings = await findingsOf('missing-file', { body, files });
    expect(findings.map(({ fix }) => fix.text)).toEqual([text, text]);
  });
});

describe('a bundled document', () => {
  test.each([
    'Read the file for the country in `references/`.',
    'Read `references/rates-{country}.md`.',
    'Rules that start with `rates-` give the VAT.',
    'The `rates-nl` rule gives the VAT.',
  ])('is not orphaned by: %s', async (body) => {
    const files = { 'references/rates-nl.md': '21', 'references/README.md': 'For people' };
    expect(await findingsOf('orphaned-reference', { body, files })).toEqual([]);
  });
});

test('a document that a sibling links to is not orphaned', async () => {
  const files = {
    'references/rates.md': '21',
    '../refunds/SKILL.md': skillText({
      name: 'refunds',
      body: 'See [rates](../invoice-totals/references/rates.md).',
    }),
  };
  expect(await findingsOf('orphaned-reference', { files })).toEqual([]);
});

describe('a backslash', () => {
  test('in the path of a bundled file gets a safe fix, and no second finding', async () => {
    const body = 'Read [the rates](references\\rates.md).';
    const { card } = await scoreExample({ body, files: { 'references/rates.md': '21' } });
    expect(card.findings.filter(({ severity }) => severity !== 'info')).toMatchObject([
      {
        rule: 'backslash-path',
        fix: { text: 'Read [the rates](references/rates.md).', safe: true },
      },
    ]);
  });

  test.each([
    fence('powershell', 'python scripts\\total.py'),
    'On Windows, run `python scripts\\total.py`.',
    'Write `scripts/total.py`, not `scripts\\total.py`.',
    'Open `C:\\Temp\\scripts\\total.py`.',
  ])('is left alone in: %s', async (body) => {
    expect(
      await findingsOf('backslash-path', { body, files: { 'scripts/total.py': '0' } }),
    ).toEqual([]);
  });
});
