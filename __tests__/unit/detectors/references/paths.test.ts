import { loadConfiguration } from '../../../../src/config/configuration.js';
import { fixSkills } from '../../../../src/review/fix.js';
import { memorySource } from '../../../../src/source/tree.js';
import { fence, filesOf, findingsOf, scoreExample, skillText } from '../../../support/skills.js';

const RULES =
  /^(?:missing-file|dead-|unresolved-path|site-link|empty-file|repository-path|unset-variable|orphaned-)/;
const PLUGIN = { '../../.claude-plugin/plugin.json': '{ "name": "books" }' };

/** Each finding about a reference, as its rule and the text of its fix. */
async function found(body, files = {}, more = {}) {
  const { card } = await scoreExample({ body, files, ...more });
  return card.findings
    .filter(({ rule }) => RULES.test(rule))
    .map(({ rule, fix }) => (fix ? [rule, fix.text] : [rule]));
}

const inReference = (text, files = {}) =>
  found('Read `references/vat.md`, and the rest of `references/`.', {
    'references/vat.md': text,
    ...files,
  });

describe('a missing file', () => {
  test('is a warning when the skill has no such folder', async () => {
    expect(await found('Run `python scripts/total.py`.')).toEqual([['unresolved-path']]);
  });

  test.each([
    'Rates are in `src/tax/rates.py`, tested by `tests/test_tax.py`. Run `python scripts/build.py`.',
    'Do **not** use `/quick` or `scripts/quick.sh` here.',
    'From `tools/ledger/`, run `python scripts/build.py`.',
    'Run `scripts/install.sh`, from https://example.com/main/scripts/install.sh.',
  ])('is nothing in: %s', async (body) => {
    expect(await found(body)).toEqual([]);
  });

  test('is nothing when a sample of it is shipped', async () => {
    const files = { 'config/team.example.md': 'Names' };
    expect(await found('Read [the team](config/team.md).', files)).toEqual([]);
  });

  test('is found in the sibling that has it', async () => {
    const files = {
      '../invoice-refunds/SKILL.md': skillText({ name: 'invoice-refunds' }),
      '../invoice-refunds/references/vat-rates.md': '21',
    };
    expect(await found('Read [VAT](references/vat-rates.md).', files)).toEqual([
      ['missing-file', 'Read [VAT](../invoice-refunds/references/vat-rates.md).'],
    ]);
  });

  test('is not taken for the namesake in an unrelated skill', async () => {
    const files = { '../poems/references/patterns.md': 'Rhymes' };
    expect(await found('Read [these](references/patterns.md).', files)).toEqual([['missing-file']]);
  });

  test('gets the right depth', async () => {
    const files = { '../../shared/tax/vat.md': '21' };
    expect(await found('Read [VAT](../shared/tax/vat.md).', files)).toEqual([
      ['dead-link', 'Read [VAT](../../shared/tax/vat.md).'],
    ]);
  });

  test('gets the right case in prose, and is then no orphan', async () => {
    expect(await found('For forms, see FORMS.md.', { 'forms.md': 'Fill them.' })).toEqual([
      ['unresolved-path', 'For forms, see forms.md.'],
    ]);
  });

  test("is found under its folder's heading", async () => {
    const body = '### references/\n\n- `vat.md`: rates\n- `duty.md`: duties';
    const example = { body, files: { 'references/vat.md': '21' } };
    expect(await findingsOf('unresolved-path', example)).toMatchObject([{ line: 9 }]);
  });
});

describe('in a reference file', () => {
  test("a link from the skill's folder is corrected", async () => {
    expect(
      await inReference('See [net](references/net.md).', { 'references/net.md': '1' }),
    ).toEqual([['dead-link', 'See [net](net.md).']]);
  });

  test.each([
    ['See [EU](#eu-rates).\n\n## 2. EU rates', 'See [EU](#2-eu-rates).'],
    ['See [CI](#ci-cd).\n\n## CI/CD', 'See [CI](#cicd).'],
    ['See [it](../SKILL.md#gone).', undefined],
    ['See [it](#81-general).\n\n## 4.2 General', undefined],
  ])('the dead anchor is found in %j', async (text, fixed) => {
    expect(await inReference(text)).toEqual([fixed ? ['dead-anchor', fixed] : ['dead-anchor']]);
  });

  test.each([
    'See [again](#rates-1).\n\n## Rates\n\n## Rates',
    'See [it](#EU).\n\n<a id="eu"></a>',
    'See [it](#%E7%A8%8E%E7%8E%87).\n\n## 税率',
    'See [it](#the-vat-flag).\n\n## The `vat` flag',
    'Helpers go in `scripts/helper.py`.',
    fence('markdown', '[Setup](docs/setup.md)'),
  ])('there is nothing in %j', async (text) => {
    expect(await inReference(text)).toEqual([]);
  });

  test('fixes in more files than there are trials are all verified and applied', async () => {
    const pages = Array.from({ length: 30 }, (_, index) => [
      `references/page-${index}.md`,
      'See [net](Net.md).\r\n',
    ]);
    const { files } = filesOf({
      body: 'Read the pages in `references/`.',
      files: { ...Object.fromEntries(pages), 'references/net.md': 'Net' },
    });
    const source = await memorySource(files);
    const result = await fixSkills({ source, configuration: await loadConfiguration() });
    expect(result.files.map(({ after }) => after)).toEqual(
      pages.map(() => 'See [net](net.md).\r\n'),
    );
  });
});

describe('a path that works only in the repository', () => {
  const script = { 'scripts/total.py': 'print(0)' };

  test.each(['skills', './skills', '~/code/books/skills'])(
    'from %s is corrected',
    async (start) => {
      const body = `Run \`python ${start}/invoice-totals/scripts/total.py\`.`;
      expect(await found(body, { ...script, ...PLUGIN })).toEqual([
        ['repository-path', 'Run `python ${CLAUDE_SKILL_DIR}/scripts/total.py`.'],
      ]);
    },
  );

  test("to a file at the plugin's root is corrected", async () => {
    const files = { '../../references/vat.md': '21', ...PLUGIN };
    expect(await found('Read `references/vat.md`.', files)).toEqual([
      ['repository-path', 'Read `../../references/vat.md`.'],
    ]);
  });

  test.each(['~/.claude/skills', '${CLAUDE_PLUGIN_ROOT}/skills'])(
    'is not one from %s',
    async (start) => {
      const body = `Run \`python ${start}/invoice-totals/scripts/total.py\`.`;
      expect(await found(body, { ...script, ...PLUGIN })).toEqual([]);
    },
  );

  test('is right in a skill for that repository', async () => {
    const path = '.claude/skills/invoice-totals/SKILL.md';
    const files = { '../../../scripts/lint.sh': 'true' };
    expect(await found('Run `bash scripts/lint.sh`.', files, { path })).toEqual([]);
  });
});

test('a variable that no agent sets becomes the real one, unless the skill sets it', async () => {
  const files = { 'scripts/total.py': 'print(0)' };
  const run = 'Run `python ${CLAUDE_SKILL_ROOT}/scripts/total.py`.';
  expect(await found(run, files)).toEqual([['unset-variable', run.replace('ROOT', 'DIR')]]);
  expect(await found(`Set \`CLAUDE_SKILL_ROOT\` to this folder. ${run}`, files)).toEqual([]);
});

test('an empty file is fine when the skill writes it', async () => {
  const files = { 'totals.md': '\n' };
  expect(await found('Read `totals.md`.', files)).toEqual([['empty-file']]);
  expect(await found('Append the sum to `totals.md`.', files)).toEqual([]);
});

describe('an orphan', () => {
  test('is reported on the file, in any folder', async () => {
    const files = { 'guides/duties.md': '21', 'DESIGN.md': 'Why', 'templates/letter.md': 'Dear' };
    expect(await findingsOf('orphaned-reference', { files })).toMatchObject([
      { path: 'skills/invoice-totals/guides/duties.md' },
    ]);
  });

  test('is not a file that a slot in a reference file reaches', async () => {
    const files = { 'vat.md': 'Read `rates/<country>.md`.', 'rates/nl.md': '21' };
    expect(await found('Read `vat.md`.', files)).toEqual([]);
  });

  test('is not a page that every skill of the repository keeps for people', async () => {
    const siblings = [...'abcde'].flatMap((name) => [
      [`../${name}/SKILL.md`, skillText({ name })],
      [`../${name}/overview.md`, 'About'],
    ]);
    const files = { ...Object.fromEntries(siblings), 'overview.md': 'About' };
    expect(await findingsOf('orphaned-reference', { files })).toEqual([]);
  });
});
