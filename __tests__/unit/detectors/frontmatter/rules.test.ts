import { reviewFiles, scoreExample, skillText } from '../../../support/skills.js';

const WHEN = 'Use when the user asks to add up, reconcile or check an invoice.';
const named = (name, folder = 'invoice-totals') => ({ name, path: `skills/${folder}/SKILL.md` });
const described = (start) => ({ description: `${start} ${WHEN}` });
const fields = (frontmatter) => ({ frontmatter });
const saying = (text, more) => ({ body: `Add the \`net\` column.\n\n${text}\n`, ...more });
const edited = (from, to) => ({ file: skillText().replace(from, to) });

async function loadingFindings(example) {
  const { card } = await scoreExample(example);
  return card.findings.filter(({ dimension }) => dimension === 'loading');
}

test.each([
  [named('Invoice Totals'), 'name-format', 'name: invoice-totals', false],
  [named('invoice--totals-'), 'name-format', 'name: invoice-totals', false],
  [named('Other_Name'), 'name-format', 'name: other-name', false],
  [named('other'), 'name-folder'],
  [named('A'.repeat(65)), 'name-length'],
  [named('my_skill', 'my_skill'), 'name-format'],
  [named('my-skill', 'My Skill'), 'name-folder'],
  [named('2048', '2048'), 'value-type', 'name: "2048"', true],
  [named('no', 'no'), 'value-form', 'name: "no"', true],
  [named('synced', 'synced'), 'name-reserved'],
  [edited(/name: .*\n/, ''), 'name-present', '---\nname: invoice-totals', true],
  [edited('name:', 'nmae:'), 'name-present', 'name: invoice-totals', true],
  [{ description: '{{description}}' }, 'description-present'],
  [
    described('Totals #1 invoices.'),
    'value-cut-short',
    `description: "Totals #1 invoices. ${WHEN}"`,
    false,
  ],
  [
    described('Totals the # of rows.'),
    'value-cut-short',
    `description: "Totals the # of rows. ${WHEN}"`,
    false,
  ],
  [
    { description: 'Totals invoices.\nUse when: the user asks for it' },
    'value-cut-short',
    'description: "Totals invoices. Use when: the user asks for it"',
    false,
  ],
  [
    described('Totals <supplier> invoices.'),
    'description-tags',
    `description: Totals [supplier] invoices. ${WHEN}`,
    false,
  ],
  [described('Totals a List<Invoice>.'), 'description-tags'],
  [fields('argument-hint: [file]'), 'value-form', 'argument-hint: "[file]"', true],
  [fields('user-invocable: flase'), 'value-type', 'user-invocable: false', false],
  [fields('user-invocable: "false"'), 'value-form', 'user-invocable: false', false],
  [fields('context: Fork'), 'value-type', 'context: fork', false],
  [fields('metadata: text'), 'value-type'],
  [fields('licence: MIT'), 'key-misspelt', 'license: MIT', false],
  [fields('allowed_tools: Read'), 'key-misspelt', 'allowed-tools: Read', false],
  [fields('description_zh: 合计\nlabel: x\nmode: y\nconstructor: z'), 'key-unknown'],
  [fields('metadata:\n  version: 1.10'), 'version-as-number', '  version: "1.10"', true],
  [
    saying('- $0.30 a page, `$1`\n- $2/month'),
    'price-as-argument',
    '- \\$0.30 a page, `$1`\n- \\$2/month',
    true,
  ],
  [saying('Write `` !`date` `` there.'), 'example-runs-at-load'],
  [saying('````md\n```!\ndate\n```\n````'), 'example-runs-at-load'],
  [saying("```sh\nawk '{print $1}'\n```", fields('argument-hint: x')), 'code-as-argument'],
])('%j is one finding: %s', async (...[example, rule, text, safe]) => {
  const findings = await loadingFindings(example);
  expect(findings.map((each) => [each.rule, each.fix?.text, each.fix?.safe])).toEqual([
    [rule, text, safe],
  ]);
});

test.each([
  named('发票合计', '发票合计'),
  named('café', 'cafe\u0301'),
  named('ｉｎｖｏｉｃｅ', 'invoice'),
  named('𠮷'.repeat(64), '𠮷'.repeat(64)),
  { name: 'anything', path: 'SKILL.md' },
  { description: `>\n  ${'𠮷'.repeat(1024)}` },
  described('Totals C# invoices -> CSV when > 5 rows.'),
  { description: `${WHEN} # keep this short` },
  fields(
    'allowed-tools: Read, Grep\nversion: 1.2\nmetadata:\n  a: {b: [1]}\nhooks: {}\neffort: high',
  ),
  saying('It costs $25, \\$1.50 or $5K, and $2^n$ steps.'),
  saying('Total the invoice $0 for the supplier $1.'),
  saying('```sh\ncsvcut "$1"\n```', fields('argument-hint: x')),
  saying('Today is !`date`.\n\n```\n!`git diff`\n```'),
  saying('```\n!`git diff`\n```', fields('allowed-tools: Bash(git diff:*)')),
  saying('```!\ndate\n```'),
  saying('Done!`x` and `!` or `!important`.'),
])('%j is sound', async (example) => {
  expect(await loadingFindings(example)).toEqual([]);
});

test('the other faults of a file with broken YAML are reported with it', async () => {
  const findings = await loadingFindings({ ...named('Bad Name'), ...described('Totals: <all>.') });
  expect(findings.map(({ rule, line }) => `${rule}:${line}`)).toEqual([
    'name-format:2',
    'frontmatter-yaml:3',
    'description-tags:3',
  ]);
});

test('a name is not respelt without the marks that its letters carry', async () => {
  const [{ message }] = await loadingFindings(named('हिंदी-अनुवाद', 'हिंदी-अनुवाद'));
  expect(message).toMatch(/Use lower-case letters, digits and single hyphens[.,]/);
});

test('where the fields cannot be read, their rules are not assessed', async () => {
  const { card } = await scoreExample({ file: 'Add the `net` column.\n' });
  const errors = card.findings.filter(({ dimension }) => dimension === 'loading');
  expect(errors.map(({ rule }) => rule)).toEqual(['frontmatter-fences']);
  expect(card.outcomes).toMatchObject({
    'name-present': 'not-assessed',
    'description-length': 'not-assessed',
  });
});

test('CRLF and a missing final newline change nothing', async () => {
  const text = skillText(described('Totals: invoices.'));
  const cardOf = async (file) =>
    (await reviewFiles({ 'invoice-totals/SKILL.md': file })).skills[0].scorecards;
  expect(await cardOf(text.trimEnd().replaceAll('\n', '\r\n'))).toEqual(await cardOf(text));
});

describe('the agents setting', () => {
  const long = { description: 'Totals invoices. '.repeat(70) };
  test.each([
    [named('other'), ['claude-code'], []],
    [named('other'), ['claude-code', 'copilot'], ['name-folder']],
    [long, ['claude-code'], []],
    [long, ['claude-code', 'codex'], ['agent-demands']],
    [long, ['codex', 'copilot'], ['description-length']],
    [{ file: `\uFEFF${skillText()}` }, ['claude-code'], []],
    [{ file: `\uFEFF${skillText()}` }, ['codex'], ['byte-order-mark']],
    [saying('It costs $1.50.'), ['codex'], []],
    [fields('argument-hint: [file]'), ['claude-code'], []],
    [fields('model: inherit'), [], []],
    [fields('model: inherit'), ['claude-ai', 'claude-api'], ['agent-demands']],
    [named('发票', '发票'), ['claude-ai'], ['agent-demands']],
    [described('Totals > 5 rows.'), ['claude-ai'], ['agent-demands']],
    [described('Totals <a> rows.'), ['claude-ai'], ['description-tags']],
    [{}, ['hermes'], ['agent-demands']],
  ])('%j for %j', async (example, agents, rules) => {
    expect((await loadingFindings({ ...example, agents })).map(({ rule }) => rule)).toEqual(rules);
  });

  test('a warning names the agent', async () => {
    const [{ message }] = await loadingFindings({
      description: 'x'.repeat(61),
      agents: ['hermes'],
    });
    expect(message).toMatch(/^The description has 61 characters, and Hermes allows 60/);
  });
});
