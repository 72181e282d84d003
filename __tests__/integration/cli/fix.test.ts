import { chmodSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { save } from '../../../src/cli/fix/save.js';
import { folderWith, runCli } from '../../support/cli.js';
import { skillText } from '../../support/skills.js';
import { onUnix } from '../../support/platform.js';

const SKILL = 'invoice-totals/SKILL.md';
const TEXT = 'Totals supplier invoices: net and VAT. Use when the user asks to add up an invoice.';
const BROKEN = skillText({ description: TEXT });
const MENDED = skillText({ description: `"${TEXT}"` });
const NOTES = 'invoice-totals/notes.md';
const WITH_NOTES = `${skillText()}\nRead [the notes](notes.md) when a total is negative.\n`;
const HIDDEN = 'Use the \u202Enet column.';

async function fix(files, args = [], prepare = () => {}) {
  const cwd = folderWith({ '.git/HEAD': '', ...files });
  prepare(cwd);
  const again = (...more) => runCli(['fix', ...more], { cwd });
  const read = (path = SKILL) => readFileSync(join(cwd, path), 'utf8');
  return { cwd, again, read, ...(await again(...args)) };
}

test.each([
  ['LF', (text) => text],
  ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
  ['mixed endings', (text) => text.replace(/([.s])\n/g, '$1\r\n').replace('."\n', '."\r\n')],
  ['no final newline', (text) => text.trimEnd()],
])('with %s only the fault changes, and a second run changes nothing', async (_, saved) => {
  const { code, stdout, read, again, cwd } = await fix({ [SKILL]: saved(BROKEN) });
  expect([code, read()]).toEqual([0, saved(MENDED)]);
  expect(stdout).toContain(`Fixed ${SKILL}: frontmatter-yaml`);
  expect((await again()).stdout).toBe('Nothing was changed.\n1 skill passes.\n');
  expect(read()).toBe(saved(MENDED));
  expect(readdirSync(join(cwd, 'invoice-totals'))).toEqual(['SKILL.md']);
});

test('fixes that overlap are made in turn, in one run', async () => {
  const text = `\uFEFF<!-- c -->\n${BROKEN}`;
  const { read } = await fix({ [SKILL]: text });
  expect(read()).toBe(MENDED.replace('\n---\n', '\n---\n\n<!-- c -->\n'));
});

test('more faults than a report lists are all fixed', async () => {
  const prices = (mark) =>
    Array.from({ length: 130 }, (_, n) => `\nItem ${n} is ${mark}$1.50.\n`).join('');
  const { read } = await fix({ [SKILL]: skillText() + prices('') });
  expect(read()).toBe(skillText() + prices('\\'));
});

test('a fix that may change the meaning waits for --unsafe, and the exit code is the gate', async () => {
  const text = skillText({ name: 'Invoice Totals' });
  const { code, stdout, read, again } = await fix({ [SKILL]: text });
  expect([code, read()]).toEqual([1, text]);
  expect(stdout).toContain('1 other fix may change the meaning');
  expect([(await again('--unsafe')).code, read()]).toEqual([0, skillText()]);
});

test('--dry-run shows the change and writes nothing', async () => {
  const { code, stdout, read } = await fix({ [SKILL]: BROKEN }, ['--dry-run']);
  expect([code, read()]).toEqual([0, BROKEN]);
  expect(stdout).toContain(
    `@@ line 3 @@ frontmatter-yaml\n-description: ${TEXT}\n+description: "${TEXT}"\n`,
  );
});

test("a skill's text cannot act on the terminal", async () => {
  const text = skillText({ description: `\u001B[2J ##[error] ${TEXT}` });
  const { stdout } = await fix({ [SKILL]: text }, ['--dry-run', '--unsafe']);
  expect(stdout).toContain('\\u001B[2J ##\\[error]');
  expect(stdout).not.toContain('\u001B');
});

test('a bundled file is fixed, and keeps its byte order mark', async () => {
  const { read } = await fix({ [SKILL]: WITH_NOTES, [NOTES]: `\uFEFF${HIDDEN}\r\n` }, ['--unsafe']);
  expect(read(NOTES)).toBe('\uFEFFUse the net column.\r\n');
});

test.each([
  ['a stray byte', Buffer.concat([Buffer.from(`${HIDDEN}\n`), Buffer.from([0xe9])])],
  ['UTF-16', Buffer.from(`\uFEFF${HIDDEN}\n`, 'utf16le')],
])('a file with %s is left alone', async (_, bytes) => {
  const { stdout, cwd } = await fix({ [SKILL]: WITH_NOTES, [NOTES]: bytes }, ['--unsafe']);
  expect(readFileSync(join(cwd, NOTES))).toEqual(bytes);
  expect(stdout).toContain(`Left ${NOTES} alone: it is not valid UTF-8.`);
});

test('only what is named, in scope and not waived is fixed', async () => {
  const config = 'exclude: b\nwaivers: [{ path: c, rule: frontmatter-yaml, reason: Known. }]';
  const paths = ['a', 'b', 'c', 'd'].map((folder) => `${folder}/${SKILL}`);
  const files = {
    ...Object.fromEntries(paths.map((path) => [path, BROKEN])),
    '.github/skill-scorecard.yml': config,
  };
  const { read, again } = await fix(files, ['a']);
  expect(paths.map((path) => read(path))).toEqual([MENDED, BROKEN, BROKEN, BROKEN]);
  await again();
  expect(paths.map((path) => read(path))).toEqual([MENDED, BROKEN, BROKEN, MENDED]);
});

onUnix('the mode is kept, and a link inside the repository stays a link', async () => {
  const { cwd, read } = await fix({ 'shared.md': BROKEN, [NOTES]: '' }, [], (root) => {
    chmodSync(join(root, 'shared.md'), 0o751);
    symlinkSync('../shared.md', join(root, SKILL));
  });
  expect(read('shared.md')).toBe(MENDED);
  expect(statSync(join(cwd, 'shared.md')).mode & 0o777).toBe(0o751);
  expect(lstatSync(join(cwd, SKILL)).isSymbolicLink()).toBe(true);
});

onUnix.each([[[]], [['linked']]])(
  'nothing is written through a link that leaves it (%j)',
  async (args) => {
    const outside = folderWith({ [SKILL]: BROKEN });
    await fix({ [NOTES]: '' }, args, (root) => {
      symlinkSync(join(outside, SKILL), join(root, SKILL));
      symlinkSync(outside, join(root, 'linked'));
    });
    expect(readFileSync(join(outside, SKILL), 'utf8')).toBe(BROKEN);
  },
);

test('a file that changed after it was read is not overwritten', () => {
  const root = folderWith({ 'a.md': 'newer' });
  expect(save(root, { path: 'a.md', before: 'older', after: 'fixed' })).toBe(
    'it changed in the meantime',
  );
  expect(readFileSync(join(root, 'a.md'), 'utf8')).toBe('newer');
});

test.each([
  [['-'], 'cannot read standard input'],
  [['absent'], '"absent" does not exist'],
  [[], 'there is no SKILL.md'],
  [['--agents', 'codx'], 'did you mean "codex"?'],
])('fix %j exits with 2', async (args, words) => {
  const { code, stdout, stderr } = await fix({}, args);
  expect([code, stdout, stderr]).toEqual([2, '', expect.stringContaining(words)]);
});
