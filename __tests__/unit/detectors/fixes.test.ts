import { parseFrontmatter } from '../../../src/skill/frontmatter.js';
import { fence, findingsOf, scoreExample } from '../../support/skills.js';

const HINT = 'argument-hint: "[folder]"';
const fixesOf = async (rule, example, settings) =>
  (await findingsOf(rule, example, settings)).map(({ fix }) => fix && [fix.text, fix.safe]);

describe('a dollar sign', () => {
  test.each([
    ['Read $0/export.csv first.', HINT],
    ['Read $0/export.csv first.', ''],
    ['Read $0/month/totals.csv and $1/day.csv.', HINT],
    ['Report $0 - $1 as the difference.', HINT],
    ['Report $0 - $1 as the difference.', ''],
    ['Compare $1 with $2, and flag a gap over $20.', ''],
    ['Total $1 each time, for release $2.0.', HINT],
    ['Open https://example.com/$1.50 in a browser.', ''],
    ['| Argument | Means |\n|---|---|\n| $0 | the file |\n\nIt costs $20.', ''],
    ['Run `echo\n$1.50` there.', ''],
  ])('in %j (%s) is left alone', async (body, frontmatter) => {
    expect(await fixesOf('price-as-argument', { body, frontmatter })).toEqual([]);
  });

  test.each([
    ['Flag $1 if it is over $2.50.', '', 'Flag $1 if it is over \\$2.50.', true],
    ['Flag $1 if it is over $2.50.', HINT, 'Flag $1 if it is over \\$2.50.', false],
    ['A fee of $5 applies.', '', 'A fee of \\$5 applies.', false],
    ['<p>\nIt costs $2.50\n</p>', '', 'It costs \\$2.50', false],
    ['| Plan | Fee |\n|---|---|\n| Free | $0 |\n| Pro | $20 |', '', '| Free | \\$0 |', false],
  ])('in %j (%s) is a price', async (body, frontmatter, text, safe) => {
    expect(await fixesOf('price-as-argument', { body, frontmatter })).toEqual([[text, safe]]);
  });
});

describe('an invisible character', () => {
  const fixesIn = async (body) =>
    (await scoreExample({ body })).card.findings
      .filter(({ dimension }) => dimension === 'safety')
      .map(({ fix }) => fix.safe);

  test.each([fence('python', 'text.replace("\u200B", "")'), 'Call `text.replace("\u200B", "")`.'])(
    'that code names is not reported: %j',
    async (body) => expect(await fixesIn(body)).toEqual([]),
  );

  test.each([
    fence('python', 'rows.split("a\u200Bb")'),
    'Search for `to\u200Btal` in the export.',
    'Write $\u200BARGUMENTS in the template.',
    'Run `csvstat --sum invoice.csv`, and round only the grand total to cents.\n\u200B# of rows is last.',
    'Add them.\n1\u200B. is the first.',
  ])('has no safe fix in %j', async (body) => expect(await fixesIn(body)).toEqual([false]));
});

test.each([
  ['key-misspelt', 'argument: file', []],
  ['key-misspelt', 'disable_model_invocation: true', [['disable-model-invocation: true', false]]],
  ['key-misspelt', 'Background: false', [['background: false', false]]],
  ['key-spelling', 'user_invocable: true', [['user-invocable: true', true]]],
  ['value-type', 'model: false', [['model: "false"', false]]],
  ['version-as-number', 'metadata:\n  notes: |\n    version: 1.10', []],
])('%s on %j', async (rule, frontmatter, fixes) => {
  expect(await fixesOf(rule, { frontmatter })).toEqual(fixes);
});

test.each([
  'metadata: team: accounts\n---',
  'paths: - src\n---',
  'description: Adds: net # ask the team\n---',
  'description: "Adds\\nthe "net" rows"\n---',
  'description: Adds the rows\n  version: 2\n---',
  'metadata:\n  a:\n\tb: c\n---',
  'description: Adds.\n\nNote: round last.\n\n# Steps',
])('the repair of %j is a guess', (rest) => {
  const { problems } = parseFrontmatter(`---\nname: a\n${rest}\n`);
  expect(problems).toMatchObject([{ repair: { safe: false } }]);
});

describe('a repeated paragraph', () => {
  const RULE =
    'Fill in every field of the form from the export, but never press Submit, because the accountant signs it off.';
  const OTHER =
    'The form keeps what was typed for an hour, so there is no hurry to finish all of the fields at once.';

  test.each([
    `## New\n\nOpen it.\n\n${RULE}\n\n## Old\n\nFind it.\n\n${RULE}`,
    `**New supplier**\n\n${RULE}\n\n**Old supplier**\n\n${RULE}`,
    `${RULE}\n\nIf the supplier is new, open the second form from the menu at the top of the page and go on.\n\n${RULE}`,
    `${RULE}\n\n${fence('sh', 'open second-form')}\n\n${RULE}`,
    `1. Open it.\n\n   ${RULE}\n\n${RULE}`,
  ])('is not deleted from another branch (%#)', async (body) => {
    expect(await fixesOf('repeated-paragraph', { body })).toEqual([undefined]);
  });

  test('may be deleted within one run of prose', async () => {
    const body = `${RULE}\n\n${OTHER}\n\n${RULE}`;
    expect(await fixesOf('repeated-paragraph', { body })).toEqual([['', false]]);
  });
});

test.each([
  'I can help you with supplier invoices.',
  'I help with supplier invoices.',
  'I specialize in supplier invoices.',
  'I can total invoices, and I will flag gaps.',
])('%j is not reworded', async (description) => {
  expect(await fixesOf('description-voice', { description })).toEqual([undefined]);
});

test.each([
  [
    'Use this skill when:\n\n- The user has an endpoint,\n- A total is off, or\n- VAT is due.',
    'Use this skill when: the user has an endpoint; a total is off; VAT is due.',
  ],
  [
    'Use this skill when you need to:\n\n- Add rows\n- Check Acme exports',
    'Use this skill when you need to: add rows; check Acme exports.',
  ],
  ['- Adding rows\n- Checking VAT', 'Use when adding rows; checking VAT.'],
  ['- If there is an endpoint,\n- run the export', undefined],
  ['- **Month end**: Add the rows\n- **Audit**: Check them', undefined],
  ['First install these:\n\n- csvkit\n- jq', undefined],
])('the triggers in %j', async (section, sentence) => {
  const body = `## When to use\n\n${section}\n\n## Steps\n\nRun \`csvstat --sum invoice.csv\`, and round only the grand total to cents.`;
  const description = 'Totals supplier invoices.';
  expect(await fixesOf('description-implied-trigger', { description, body })).toEqual([
    sentence && [expect.stringContaining(`${description} ${sentence}`), false],
  ]);
});

test.each([
  ['trailing-whitespace', 'Add them. \nRound last.', [['Add them.', true]]],
  ['trailing-whitespace', 'End the line with \\ \nto go on.', []],
  ['trailing-whitespace', 'Split at `a \nb` only.', [['Split at `a', false]]],
  ['mixed-bullets', '- net\n- VAT\n\nThen:\n\n* total', [['- total', true]]],
  ['mixed-bullets', '- net\n- VAT\n\n* total', [['- total', false]]],
])('%s in %j', async (rule, body, fixes) => {
  expect(await fixesOf(rule, { body }, { rubric: 'evaluating-skills' })).toEqual(fixes);
});
