import { mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { runBundledCli } from '../../support/bundled-cli.js';
import { folderWith } from '../../support/cli.js';
import { fence, skillText } from '../../support/skills.js';
import { onUnix } from '../../support/platform.js';

const RULE =
  'Fill in every field of the form from the export, but never press Submit, because the accountant signs it off.';

const filesOf = (skills) =>
  Object.fromEntries(
    Object.entries(skills).map(([name, parts]) => [
      `${name}/SKILL.md`,
      skillText({ name, ...parts }),
    ]),
  );
const contents = (cwd, files) =>
  Object.fromEntries(
    Object.keys(files).map((path) => [path, readFileSync(join(cwd, path), 'utf8')]),
  );

test('fix --unsafe leaves working skills as they are, and still mends a broken one', () => {
  const working = filesOf({
    paths: {
      frontmatter: 'argument-hint: "[a] [b]"',
      body: 'Read $0/export.csv, and report $0 - $1.\n',
    },
    prices: { body: 'Compare $1 with $2, and flag a gap over $20.\n' },
    code: { body: `Clean each row.\n\n${fence('python', 'text.replace("\u200B", "")')}\n` },
    key: { frontmatter: 'argument: file' },
    branches: { body: `## New\n\nOpen it.\n\n${RULE}\n\n## Old\n\nFind it.\n\n${RULE}\n` },
    voice: { description: 'I can help you with invoices. Use when the user asks to add one up.' },
    totals: { name: 'acme-totals' },
    sums: { name: 'adding-up' },
  });
  const broken = filesOf({ fee: { body: 'Add a fee of $1.50.\n' } });
  const cwd = folderWith({ ...working, ...broken });
  runBundledCli(cwd, 'fix', '--unsafe');
  expect(contents(cwd, working)).toEqual(working);
  expect(contents(cwd, broken)).toEqual(filesOf({ fee: { body: 'Add a fee of \\$1.50.\n' } }));
});

test('plain fix puts no setting into effect, and changes no name', () => {
  const files = filesOf({
    manual: { frontmatter: 'disable_model_invocation: true' },
    forked: { frontmatter: 'context: Fork' },
    'invoice-totals': { name: 'Invoice Totals' },
  });
  const cwd = folderWith(files);
  expect(runBundledCli(cwd, 'fix').stdout).toContain('--unsafe');
  expect(contents(cwd, files)).toEqual(files);
});

test.each([
  ['Read [the rates](references/Rates.md) first.', 'Read [the rates](references/rates.md) first.'],
  ['Rename `references/Rates.md` to `references/rates.md` if you find it.', undefined],
  [fence('bash', 'python scripts/Total.py --out "$OUT"/scripts/Total.py'), undefined],
])('plain fix corrects the case of a path only where it means one file: %j', (body, fixed) => {
  const files = filesOf({ totals: { body: `${body}\n` } });
  const cwd = folderWith({
    ...files,
    'totals/references/rates.md': '# Rates\n\nVAT is 21%.\n',
    'totals/scripts/total.py': 'print(1)\n',
  });
  runBundledCli(cwd, 'fix');
  expect(contents(cwd, files)).toEqual(filesOf({ totals: { body: `${fixed ?? body}\n` } }));
});

test('triggers that are moved into the description read as a sentence, or stay', () => {
  const description = 'Totals supplier invoices.';
  const listing = (list) => ({ description, body: `## When to use\n\n${list}\n` });
  const ragged = filesOf({ ragged: listing('- Adding an endpoint,\n- run the totals') });
  const even = filesOf({ even: listing('Use when:\n\n- adding a row, or\n- checking a bill.') });
  const cwd = folderWith({ ...ragged, ...even });
  runBundledCli(cwd, 'fix', '--unsafe');
  expect(contents(cwd, ragged)).toEqual(ragged);
  expect(contents(cwd, even)['even/SKILL.md']).toContain(
    `${description} Use when adding a row; checking a bill.\n`,
  );
});

onUnix.each([skillText(), skillText().replace(/name: .*\n/, '')])(
  'a skill is not named after a link to it (%#)',
  (text) => {
    const files = { '.git/HEAD': '', 'invoice-totals/SKILL.md': text };
    const cwd = folderWith(files);
    mkdirSync(join(cwd, 'alias'));
    symlinkSync('../invoice-totals/SKILL.md', join(cwd, 'alias/SKILL.md'));
    expect(runBundledCli(cwd, 'fix', '--unsafe', 'alias').stderr).toBe('');
    expect(contents(cwd, files)).toEqual(files);
  },
);

test('"would not load" names an agent that refuses the skill, and follows the setting', () => {
  const files = filesOf({
    folder: { name: 'acme-folder' },
    colon: { name: 'acme:colon' },
    mark: {},
  });
  const cwd = folderWith({ ...files, 'mark/SKILL.md': `\uFEFF${files['mark/SKILL.md']}` });
  const failures = (...args) =>
    Object.fromEntries(
      JSON.parse(runBundledCli(cwd, 'score', '--format', 'json', ...args).stdout).skills.map(
        ({ name, failures }) => [name, failures.join()],
      ),
    );
  expect(failures()).toEqual({
    'acme-folder': '',
    'acme:colon': 'would not load in claude.ai and 2 other agents',
    mark: '',
  });
  expect(failures('--agents', 'gemini-cli')).toEqual({
    'acme-folder': '',
    'acme:colon': '',
    mark: 'would not load in Gemini CLI',
  });
});
