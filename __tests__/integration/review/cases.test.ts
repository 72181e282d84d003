import { chmodSync, cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { folderWith, runCli } from '../../support/cli.js';
import { git } from '../../support/git-repository.js';

// Each folder is a small repository with one kind of fault or false alarm. Its case.json says what
// must hold under `recommended`.

const root = fileURLToPath(new URL('../../fixtures/cases', import.meta.url));
const cases = readdirSync(root).map((name) => ({
  name,
  ...JSON.parse(readFileSync(join(root, name, 'case.json'), 'utf8')),
}));
const expecting = (outcome) => cases.filter((each) => each.expect === outcome);

/** Scores a case as a git repository of its own. `findings` are its errors and warnings. */
async function score({ name, executable = [] }) {
  const cwd = folderWith();
  cpSync(join(root, name), cwd, { recursive: true });
  for (const entry of readdirSync(cwd, { recursive: true, withFileTypes: true }))
    if (entry.isFile()) chmodSync(join(entry.parentPath, entry.name), 0o644);
  for (const path of executable) chmodSync(join(cwd, path), 0o755);
  git(cwd, 'init', '--initial-branch=main');
  git(cwd, 'add', '--all');
  // On Windows, only git knows of run bits.
  for (const path of executable) git(cwd, 'update-index', '--chmod=+x', path);
  const { stdout, code } = await runCli(['score', '.', '--format', 'json'], { cwd });
  const report = JSON.parse(stdout);
  expect(code).toBe(report.passed ? 0 : 1);
  const findings = [...report.findings, ...report.skills.flatMap((s) => s.scorecards[0].findings)];
  return { ...report, findings: findings.filter(({ severity }) => severity !== 'info') };
}

function touching({ findings, skills }, { path = skills[0].path, line, endLine = line }) {
  return findings.filter(
    (each) => each.path === path && each.line <= endLine && each.endLine >= line,
  );
}

test('every case has an outcome that is tested', () => {
  expect(['broken', 'risky', 'fails', 'loads'].flatMap(expecting)).toHaveLength(cases.length);
});

test.each(expecting('broken'))('$name is one error on line $line', async (each) => {
  const report = await score(each);
  const errors = report.findings.filter(({ severity }) => severity === 'error');
  expect(errors).toHaveLength(1);
  expect(touching(report, each)).toContain(errors[0]);
  expect([report.passed, report.skills[0].scorecards[0].grade]).toEqual([false, 'F']);
});

test.each(expecting('risky'))('$name is reported on line $line', async (each) => {
  const report = await score(each);
  expect(touching(report, each)).not.toEqual([]);
});

test.each([
  ['reserved-word-in-name', 'error'],
  ['tag-in-description', 'warning'],
  ['name-differs-from-folder', 'warning'],
  ['numeric-name', 'warning'],
  ['utf8-bom', 'warning'],
])('%s fails only if a targeted agent refuses it: %s', async (name, severity) => {
  const each = cases.find((other) => other.name === name);
  const report = await score(each);
  expect(touching(report, each).map((finding) => finding.severity)).toContain(severity);
  expect(report.passed).toBe(severity === 'warning');
});

test.each(expecting('fails'))('$name fails the gate', async (each) => {
  expect((await score(each)).passed).toBe(false);
});

test.each(expecting('loads'))('$name loads', async (each) => {
  const { passed, findings, skills } = await score(each);
  const { path = skills[0].path, clean_lines: clean } = each;
  const isOnCleanLine = (found) => found.path === path && clean.includes(found.line);
  expect(clean === 'all' ? findings : findings.filter(isOnCleanLine)).toEqual([]);
  expect(passed).toBe(true);
});
