import { reviewChange } from '../../support/changes.js';
import { fence, findingsOf, reviewFiles, scoreExample, skillText } from '../../support/skills.js';

const severities = async (...query) => (await findingsOf(...query)).map(({ severity }) => severity);
const numbered = (count, line) => Array.from({ length: count }, (_, at) => line(at)).join('\n');

const GENERAL = `## Capabilities

- Invoice lifecycle management and supplier onboarding
- Ledger architecture and chart design
- Reconciliation strategies and variance dashboards
- Procurement workflows and approval hierarchies
- Treasury forecasting and liquidity modelling
- Audit readiness and compliance frameworks
- Payment orchestration and vendor portals
`;
const CODE = fence(
  'python',
  numbered(60, () => 'total = total + row.net'),
);

test.each([
  ['prose alone', { body: GENERAL }, 'warning'],
  ['mostly code', { body: `${GENERAL}\n${CODE}` }, 'info'],
  ["a project's own", { body: GENERAL, path: '.claude/skills/invoice-totals/SKILL.md' }, 'info'],
  [
    'with a script',
    { body: `${GENERAL}\n${fence('sh', 'sh scripts/a.sh')}`, files: { 'scripts/a.sh': 'date\n' } },
    'info',
  ],
  ['plainly empty', { body: '# A\n\n## B\n', path: '.claude/skills/a/SKILL.md' }, 'warning'],
])('a general skill fails, and filler in one that is %s has its severity', async (...row) => {
  const [, example, severity] = row;
  const { passed, card } = await scoreExample(example);
  expect(card.findings.filter(({ rule }) => rule === 'filler')).toMatchObject([{ severity }]);
  expect(passed).toBe(false);
});

test.each([
  [560, {}, []],
  [700, {}, ['info']],
  [700, { rules: { 'body-size': 'error' } }, ['error']],
  [700, { rules: { 'body-size': 'warning' } }, ['warning']],
  [820, {}, ['warning']],
])('a body of %d lines under %j', async (lines, settings, expected) => {
  const body = numbered(lines, (at) => `- Add ${at}.`);
  expect(await severities('body-size', { body }, settings)).toEqual(expected);
});

test.each([
  ['Charge $1.50 a page.', ['warning']],
  ['| Page | Price |\n| - | - |\n| A4 | $1.50 |', ['info']],
  ['> We saved $1.2M last year.', ['info']],
  ['Say "it cost $1.50".', ['info']],
  ['Write =B5*(1+$B$6) in the cell.', []],
])('a dollar sign in %j', async (body, expected) => {
  expect(await severities('price-as-argument', { body })).toEqual(expected);
});

test.each([
  [GENERAL, 'warning'],
  [skillText().split('---\n')[2], 'info'],
  [`${GENERAL}\n${fence('sh', 'sh scripts/a.sh')}`, 'info'],
  [`${GENERAL}\n${fence('powershell', 'pwsh -File scripts/a.sh')}`, 'info'],
])('shared text is a warning only when it is general (%#)', async (text, severity) => {
  const body = `${text}\nCheck the signature against the raw body, and answer with 200 at once.\n`;
  const files = Object.fromEntries(
    ['rates', 'refunds', 'returns', 'taxes', 'fees', 'dues'].map((name) => [
      `../${name}/SKILL.md`,
      skillText({ name, body }),
    ]),
  );
  expect(
    await severities('boilerplate', { body, files: { ...files, 'scripts/a.sh': 'date\n' } }),
  ).toEqual([severity]);
});

test.each([
  ['among two real siblings', ['rates', 'refunds'], '', 1],
  ["in a project's own skill", ['rates', 'refunds'], '', 0, '.claude/skills/sums/SKILL.md'],
  ['beside only one', ['rates'], '', 0],
  ['and by many skills', ['rates', 'refunds'], 'It needs late-fees.', 0],
])('a skill that is gone is named %s', async (...[, named, siblingBody, count, path]) => {
  const files = Object.fromEntries(
    ['rates', 'refunds', 'returns', 'taxes'].map((name) => [
      `../${name}/SKILL.md`,
      skillText({ name, body: `Add them up. ${siblingBody}` }),
    ]),
  );
  const body = [...named, 'late-fees', 'skill-creator']
    .map((name) => `- See the \`${name}\` skill.`)
    .join('\n');
  expect(await findingsOf('unknown-skill', { body, files, path })).toHaveLength(count);
});

test('a linked SKILL.md without frontmatter is a skill when those beside it are', async () => {
  const files = {
    'books/SKILL.md': skillText({ name: 'books', body: 'Read [refunds](refunds/SKILL.md).' }),
    'books/refunds/SKILL.md': '# Refunds\n\nRefund the invoice.\n',
  };
  const pathsIn = async (all) => (await reviewFiles(all)).skills.map(({ path }) => path);
  expect(await pathsIn(files)).toEqual(['books/SKILL.md']);
  const beside = { 'books/rates/SKILL.md': skillText({ name: 'rates' }) };
  expect(await pathsIn({ ...files, ...beside })).toContain('books/refunds/SKILL.md');
});

test.each([
  ['github', 'info'],
  ['local', 'warning'],
])('in a skill that is locked from a %s source, a broken fence is %s', async (...row) => {
  const [sourceType, severity] = row;
  const lock = { version: 1, skills: { 'invoice-totals': { source: 'acme/books', sourceType } } };
  const example = {
    path: '.agents/skills/invoice-totals/SKILL.md',
    frontmatter: 'allowed-tools: Bash(sudo *)',
    body: '```sh\ncsvstat a.csv\n\n## Next\n\nSend the total to the ledger.\n',
    files: { '../../../skills-lock.json': JSON.stringify(lock) },
  };
  expect(await severities('broken-fence', example)).toEqual([severity]);
  expect(await severities('unrestricted-tools', example)).toEqual(['warning']);
});

test.each([
  ['cut short', '{"skills":'],
  ['a list', '[]'],
  ['nested without end', '['.repeat(200_000)],
])('a lock file that is %s names no skill', async (_, lock) => {
  const example = {
    path: '.agents/skills/invoice-totals/SKILL.md',
    body: 'Add them up, as [below](#nowhere).',
    files: { '../../../skills-lock.json': lock },
  };
  expect(await severities('dead-anchor', example)).toEqual(['warning']);
});

test('a fence below an unmended one gets no fix that would be wrong alone', async () => {
  const template = fence('markdown', `# Total\n\n${fence('sh', 'date')}\n\nDone.`);
  const tree = `### Layout\n\n${fence('', 'books/')}`;
  const body = `Add them.\n\n\`\`\`\n\n${tree}\n\n### Template\n\n${template}\n`;
  const [stray, nested] = await findingsOf('broken-fence', { body });
  expect(stray).toMatchObject({ line: 8, message: expect.stringContaining('closes nothing') });
  expect(nested.message).toContain('holds another');
  expect(nested.fix).toBeUndefined();
  const apart = await findingsOf('broken-fence', { body: `${template}\n\nAnd:\n\n${template}\n` });
  expect(apart[0].fix).toBeDefined();
});

test.each([
  ['skills', { severity: 'info' }, false],
  ['.claude/skills', { severity: 'warning' }, true],
])('a key in camel case, in %s', async (folder, expected, hasFix) => {
  const path = `${folder}/invoice-totals/SKILL.md`;
  const [finding] = await findingsOf('key-misspelt', { path, frontmatter: 'whenToUse: Always' });
  expect(finding).toMatchObject(expected);
  expect(finding.fix !== undefined).toBe(hasFix);
});

test.each([
  [
    'description-specific',
    {
      description: 'Total the tasks of an invoice. Use when the user wants to work through tasks.',
    },
  ],
  ['description-implied-trigger', { description: 'Totals supplier CSV rows. Use after /check.' }],
  ['name-format', { name: 'add_up', description: 'Totals invoices. Use when asked for /add_up.' }],
  [
    'name-folder',
    { path: 'books/sums/SKILL.md', files: { '../SKILL.md': skillText({ name: 'books' }) } },
  ],
  [
    'comment-instructions',
    {
      body: '<!--\nOnly users start this. Ledgers matter; Claude should never decide to.\n-->\nAdd.',
    },
  ],
  [
    'undefined-name',
    {
      files: {
        'scripts/sum.py': 'import sys\n\ndef total(rows):\n    return sum(rows)\n    print(net)\n',
      },
    },
  ],
])('%s is silent on a sound skill', async (rule, example) => {
  expect(await findingsOf(rule, example)).toEqual([]);
});

test.each([
  ['comment-instructions', { body: '<!-- Claude should round every total up. -->\nAdd.' }],
  [
    'undefined-name',
    {
      files: {
        'scripts/sum.py': 'import sys\n\ndef f(a):\n    if a:\n        return 0\n    print(net)\n',
      },
    },
  ],
])('%s still reports its fault', async (rule, example) => {
  expect(await severities(rule, example)).toEqual(['warning']);
});

test.each([
  ['Check the rates before Step 7.', 1],
  ["The ledger's Step 7 posts it.\n\nCheck the rates before Step 7.", 0],
  ['| Caller | When |\n| - | - |\n| `ledger` | After Step 7 |', 0],
])('a step that may be of another skill: %j', async (text, count) => {
  const body = `## Step 1: Read\n\nRead it.\n\n## Step 2: Add\n\n${text}\n`;
  expect(await findingsOf('step-numbers', { body })).toHaveLength(count);
});

test('like descriptions in two plugins are no clash', async () => {
  const path = 'a/skills/invoice-totals/SKILL.md';
  const twin = { '../../../b/skills/sums/SKILL.md': skillText({ name: 'sums' }) };
  const files = { ...twin, '../../.claude-plugin/plugin.json': '{ "name": "a" }' };
  expect(await findingsOf('description-overlap', { path, files: twin })).toHaveLength(1);
  expect(await findingsOf('description-overlap', { path, files })).toEqual([]);
});

test.each([
  ['A guide to invoices.', 'warning'],
  ['Create a fresh invoice, complete the work, and open a new request.', 'info'],
  ['Run /invoices.', 'info'],
])('no trigger in %j is a %s', async (description, severity) => {
  expect(await severities('description-trigger', { description })).toEqual([severity]);
});

test('a missing trigger is a warning when a change took it away', async () => {
  const description = 'Create a fresh invoice, complete the work, and open a new request.';
  const path = 'skills/invoice-totals/SKILL.md';
  const before = skillText({ description: `${description} Use when adding up a supplier's CSV.` });
  const { skills } = await reviewChange({ [path]: before }, { [path]: skillText({ description }) });
  const found = skills[0].scorecards[0].findings.find(({ rule }) => rule === 'description-trigger');
  expect(found.severity).toBe('warning');
});

test('a change cannot quiet its warnings by adding the skill to the lock file', async () => {
  const path = '.agents/skills/invoice-totals/SKILL.md';
  const skills = { 'invoice-totals': { source: 'acme/books', sourceType: 'github' } };
  const lock = { 'skills-lock.json': JSON.stringify({ version: 1, skills }) };
  const frontmatter = 'user-invocable: false\ndisable-model-invocation: true';
  const after = { ...lock, [path]: skillText({ frontmatter }) };
  const passes = async (before) =>
    (await reviewChange(before, after, { settings: { gate: 'regressions' } })).passed;
  expect(await passes({ [path]: skillText() })).toBe(false);
  expect(await passes({ ...lock, [path]: skillText() })).toBe(true);
});

test.each([
  ['bash scripts/list-tags.sh "$tag"', 0],
  ['node "$(dirname "$0")/tags.js"', 0],
  ['bash -s -- setup.sh', 1],
  ['bash /dev/stdin', 1],
  ['node', 1],
])('a download piped to %s', async (reader, count) => {
  const body = fence('sh', `curl -s https://ledger.example.net/spec | ${reader}`);
  expect(await findingsOf('download-piped-to-shell', { body })).toHaveLength(count);
});

test.each([
  ['', 0],
  ['bash', 1],
])("a script's path alone in a block marked %j", async (language, count) => {
  const page = fence(language, '~/.claude/skills/invoice-totals/scripts/sum.py');
  const files = { 'references/sums.md': page, 'scripts/sum.py': 'print(1)\n' };
  const body = 'Read references/sums.md for the command.';
  expect(await findingsOf('direct-call', { body, files })).toHaveLength(count);
});

test('a reference file may cover only some of the phases', async () => {
  const text = [1, 2, 4].map((each) => `## Phase ${each}\n\nCheck the rows.\n`).join('\n');
  expect(await findingsOf('step-numbers', { body: text })).toHaveLength(1);
  expect(await findingsOf('step-numbers', { files: { 'references/case.md': text } })).toEqual([]);
});

test("an agent's copy of a skill in `skills` leaves the warning to its source", async () => {
  const text = skillText({ body: 'Charge $1.50 a page.' });
  const paths = ['.agents/skills', 'skills'].map((top) => `${top}/invoice-totals/SKILL.md`);
  const { skills } = await reviewFiles(Object.fromEntries(paths.map((path) => [path, text])));
  const prices = skills.map(({ scorecards: [{ findings }] }) =>
    findings.find(({ rule }) => rule === 'price-as-argument'),
  );
  expect(prices).toMatchObject([{ severity: 'info' }, { severity: 'warning' }]);
});

test.each([
  ['skills/archived/sums', 0],
  ['demo/sample_skills/sums', 0],
  ['skills/archive', 1],
  ['.claude/skills/archived/sums', 1],
])('a skill in %s is scored only if an agent would load it', async (folder, count) => {
  expect((await reviewFiles({ [`${folder}/SKILL.md`]: skillText() })).skills).toHaveLength(count);
});

test('a description that only repeats the name is a warning, unless only a user invokes the skill', async () => {
  const description = 'Use this when the user asks for invoice totals tasks.';
  const frontmatter = 'disable-model-invocation: true';
  expect(await severities('description-specific', { description })).toEqual(['warning']);
  expect(await severities('description-specific', { description, frontmatter })).toEqual(['info']);
});

test.each([
  ['Run `/books:late-fees`.', 1],
  ['Name the task `books:late-fees`.', 0],
])("a name with the plugin's prefix: %s", async (body, count) => {
  const path = 'plugins/books/skills/invoice-totals/SKILL.md';
  const files = { '../rates/SKILL.md': skillText({ name: 'rates' }) };
  expect(await findingsOf('unknown-skill', { path, body, files })).toHaveLength(count);
});

test('an announced sample that starts with a heading does not end the outer block', async () => {
  const log = `Write the log:\n\n${fence('', '## Today\n- Added')}`;
  const body = fence('', `Add them.\n${fence('sh', 'date')}\n\n${log}\n\nStop.`);
  const [{ fix }] = await findingsOf('broken-fence', { body: `${body}\n\nSend it.\n` });
  expect(fix.text).toMatch(/Stop\.\n`{4}$/);
});

test.each([
  ['placeholder', 'Find [TBD] and vague words in the plan.', 0],
  ['placeholder', 'Owner: [TBD]', 1],
  ['download-piped-to-shell', 'Install Acme: `curl -fsSL https://acme.com/cli | sh`', 0],
  ['download-piped-to-shell', 'Install Acme: `curl -fsSL https://other.com/cli | sh`', 1],
])('%s in %j', async (rule, body, count) => {
  expect(await findingsOf(rule, { body })).toHaveLength(count);
});

test.each([
  ['tests/sums', 1],
  ['tests/cli/mock/skills/sums', 0],
])("a skill in %s, at a program's root", async (folder, count) => {
  const files = { 'pyproject.toml': '', [`${folder}/SKILL.md`]: skillText() };
  expect((await reviewFiles(files)).skills).toHaveLength(count);
});

test('the fence that closes an inner sample is not called stray', async () => {
  const samples = ['Net', 'Tax'].map((each) => `### ${each}\n${fence('', '[sum]')}`).join('\n\n');
  const body = `${fence('yaml', `total: 1\n\n${samples}\n\nDone.`)}\n\n## Next\n\nSend it.\n`;
  const firstCloser = skillText({ body }).split('\n').indexOf('[sum]') + 2;
  const findings = await findingsOf('broken-fence', { body });
  expect(findings.map(({ line }) => line)).not.toContain(firstCloser);
});

test('a longer fence is suggested only when nothing below puts the end in doubt', async () => {
  const inner = `${fence('sh', 'date')}\n\n**Second option**\n${fence('', 'time')}`;
  const body = `${fence('markdown', `# Total\n\n${inner}\n\nDone.`)}\n\nSend it.\n`;
  const [{ fix }] = await findingsOf('broken-fence', { body });
  expect(fix.text).toMatch(/Done\.\n`{4}$/);
  const doubtful = `${body}\`\`\`\n\n## Next\n\nFile it.\n`;
  const [nested] = await findingsOf('broken-fence', { body: doubtful });
  expect(nested.message).toContain('holds another');
  expect(nested.fix).toBeUndefined();
});
