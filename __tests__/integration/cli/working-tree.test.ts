import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { runBundledCli } from '../../support/bundled-cli.js';
import { writeFiles } from '../../support/cli.js';
import { git, repositoryWith } from '../../support/git-repository.js';
import { broken, pathOf, sound, textOf } from '../../support/github/skills.js';
import { describeOnUnix } from '../../support/platform.js';

const pathsIn = (run) => run.json().skills.map(({ path }) => path);
const read = (root, path) => readFileSync(join(root, path), 'utf8');

describe('what git ignores', () => {
  const INSTALLED = 'venv/lib/theirs/SKILL.md';
  const root = repositoryWith({ ...sound('ours'), '.gitignore': 'venv/\n.env\nkept/\n' });
  writeFiles(root, {
    ...sound('untracked'),
    [INSTALLED]: textOf(broken('theirs')),
    'kept/forced/SKILL.md': textOf(sound('forced')),
    'skills/ours/.env': `TOKEN=${['ghp', 'k9Xq2LmV7pRt4ZsB8nWcTz7uY1iO5pA3sD9f'].join('_')}\n`,
  });
  git(root, 'add', '--force', 'kept');

  test('is not scored, though untracked and force-added files are', () => {
    const run = runBundledCli(root, 'score', '--format', 'json');
    expect(pathsIn(run)).toEqual(['kept/forced/SKILL.md', pathOf('ours'), pathOf('untracked')]);
    expect(run.code).toBe(0);
  });

  test('is not part of a skill that is named', () => {
    expect(runBundledCli(root, 'score', 'skills/ours').code).toBe(0);
  });

  test('is not fixed', () => {
    expect(runBundledCli(root, 'fix').code).toBe(0);
    expect(read(root, INSTALLED)).toBe(textOf(broken('theirs')));
  });

  test('is scored when it is named', () => {
    const run = runBundledCli(root, 'score', 'venv/lib/theirs', '--format', 'json');
    expect(pathsIn(run)).toEqual([INSTALLED]);
  });
});

test('the pre-commit hook respects the excludes', () => {
  const hooks = readFileSync(new URL('../../../.pre-commit-hooks.yaml', import.meta.url), 'utf8');
  const command = parse(hooks)[0].entry.split(' ').slice(1);
  const skipped = ['vendor/theirs/SKILL.md', 'test/fixtures/bad/SKILL.md'];
  const root = repositoryWith({
    '.github/skill-scorecard.yml': 'exclude: vendor\n',
    ...broken('ours'),
    ...Object.fromEntries(skipped.map((path) => [path, textOf(broken('bad'))])),
  });
  expect(runBundledCli(root, ...command, ...skipped).code).toBe(0);
  const run = runBundledCli(root, ...command, '--format', 'json', ...skipped, pathOf('ours'));
  expect([run.code, pathsIn(run)]).toEqual([1, [pathOf('ours')]]);
});

describeOnUnix('fix through a link', () => {
  const text = textOf(sound('real')).replace('name: real\n', '');
  const root = repositoryWith(
    { [pathOf('real')]: text, 'shared.md': text },
    {
      [pathOf('alias')]: '../real/SKILL.md',
      'linked/nickname': '../skills/real',
      [pathOf('first')]: '../../shared.md',
      [pathOf('second')]: '../../shared.md',
    },
  );

  test.each(['skills/alias', 'linked/nickname'])('%s does not give its name', (path) => {
    const { stdout } = runBundledCli(root, 'fix', '--unsafe', path);
    expect(stdout).toContain(`it is a link to the skill at ${pathOf('real')}`);
    expect(read(root, pathOf('real'))).toBe(text);
  });

  test('the real skill gets its own name, and a shared file gets none', () => {
    runBundledCli(root, 'fix', '--unsafe');
    expect(read(root, pathOf('real'))).toContain('name: real\n');
    expect(read(root, 'shared.md')).toBe(text);
  });
});
