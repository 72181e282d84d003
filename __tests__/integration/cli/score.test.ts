import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { addLinks, git, repositoryWith } from '../../support/git-repository.js';
import { folderWith, runCli, writeFiles } from '../../support/cli.js';
import { skillText } from '../../support/skills.js';

const BROKEN = 'No frontmatter.\n';
const skillsIn = (...folders) =>
  Object.fromEntries(
    folders.map((folder) => [`${folder}/SKILL.md`, skillText({ name: folder.split('/').at(-1) })]),
  );

async function score(cwd, args = [], stdin = '') {
  const { code, stdout, stderr } = await runCli(['score', '--format=json', ...args], {
    cwd,
    stdin,
  });
  expect(stderr).toBe('');
  const report = JSON.parse(stdout);
  return { code, ...report, paths: report.skills.map(({ path }) => path) };
}

describe.each([
  ['in a plain folder', folderWith],
  ['in a repository', repositoryWith],
])('%s', (_, make) => {
  const cwd = make({
    ...skillsIn('skills/a', 'skills/a/inner', 'skills/b', '.claude/skills/c', 'fixtures/d'),
    'skills/a/references/skill.md': '# A page\n',
    'skills/a/scripts/sum.py': '',
    'skills/e/skill.md': skillText({ name: 'e' }),
    'skills/e/notes.md': '',
  });

  test.each([
    [
      [],
      [
        '.claude/skills/c/SKILL.md',
        'skills/a/SKILL.md',
        'skills/a/inner/SKILL.md',
        'skills/b/SKILL.md',
        'skills/e/skill.md',
      ],
    ],
    [['skills/a/'], ['skills/a/SKILL.md', 'skills/a/inner/SKILL.md']],
    [['skills/a/SKILL.md'], ['skills/a/SKILL.md']],
    [['skills/a/scripts/sum.py'], ['skills/a/SKILL.md']],
    [['skills/a/references/skill.md'], ['skills/a/SKILL.md']],
    [['skills/e/notes.md'], ['skills/e/skill.md']],
    [
      ['skills/b', './skills/b/SKILL.md', 'skills/a/inner'],
      ['skills/a/inner/SKILL.md', 'skills/b/SKILL.md'],
    ],
    [['fixtures'], ['fixtures/d/SKILL.md']],
    [['fixtures/d/SKILL.md'], ['fixtures/d/SKILL.md']],
  ])('%j scores %j', async (args, paths) => {
    expect((await score(cwd, args)).paths).toEqual(paths);
  });

  test('says that it skipped a fixture, and fails a wrong-case file name', async () => {
    const { code, skipped, skills } = await score(cwd);
    expect(skipped).toMatchObject([{ path: 'fixtures/d/SKILL.md' }]);
    expect([code, skills.at(-1).failures]).toEqual([
      1,
      [expect.stringMatching(/^would not load in /)],
    ]);
  });

  test('gives paths from the working directory, in findings too', async () => {
    const { skills } = await score(join(cwd, 'skills/b'), ['../e']);
    const paths = [...skills, ...skills[0].loadErrors, ...skills[0].scorecards[0].findings];
    expect(new Set(paths.map(({ path }) => path))).toEqual(new Set(['../e/skill.md']));
  });

  test('a skill at the root has no folder name to match', async () => {
    const { code, paths } = await score(make({ 'SKILL.md': skillText() }));
    expect([code, paths]).toEqual([0, ['SKILL.md']]);
  });
});

test('a broken skill exits 1 and leaves the others their results', async () => {
  const cwd = folderWith({ ...skillsIn('a'), 'b/SKILL.md': BROKEN });
  const { code, skills } = await score(cwd);
  expect([code, ...skills.map(({ passed }) => passed)]).toEqual([1, true, false]);
  expect((await score(cwd, ['a'])).code).toBe(0);
  expect((await score(cwd, ['--gate=off'])).code).toBe(0);
});

test('reads standard input', async () => {
  expect(await score(folderWith(), ['-'], skillText())).toMatchObject({
    code: 0,
    paths: ['SKILL.md'],
  });
  expect((await score(folderWith(), ['-'], '')).code).toBe(1);
});

test('a skill outside the working directory keeps its folder name', async () => {
  const elsewhere = folderWith({ 'other/SKILL.md': skillText({ name: 'a' }) });
  const { skills } = await score(folderWith(), [join(elsewhere, 'other/SKILL.md')]);
  expect(skills[0].scorecards[0].findings.map(({ message }) => message).join()).toContain(
    '`other`',
  );
});

test('scores skills of several repositories together', async () => {
  const roots = [repositoryWith(skillsIn('a')), repositoryWith({ 'b/SKILL.md': BROKEN })];
  const { code, skills } = await score(folderWith(), roots);
  expect([code, ...skills.map(({ name }) => name)]).toEqual([1, 'a', 'b']);
});

test('a link to a skill outside is an error, unless it is named', async () => {
  const cwd = folderWith(skillsIn('a'));
  addLinks(cwd, { b: join(folderWith(skillsIn('b')), 'b') });
  const { code, skills } = await score(cwd);
  expect([code, ...skills.map(({ passed }) => passed)]).toEqual([1, true, false]);
  expect(skills[1].scorecards[0].findings[0].message).toMatch(/link.*out(?:side)? /);
  expect(await score(cwd, ['b'])).toMatchObject({ code: 0, paths: ['b/SKILL.md'] });
});

test("the config file is the repository's, and a flag's path starts at the working directory", async () => {
  const root = repositoryWith({
    ...skillsIn('skills/a', 'skills/b'),
    '.github/skill-scorecard.yml': 'threshold: D\ninclude: [skills/a]\n',
    'strict.yml': 'threshold: B\n',
    'skills/strict.yml': 'threshold: A\n',
  });
  const cwd = join(root, 'skills');
  expect(await score(cwd)).toMatchObject({ threshold: 'D', paths: ['a/SKILL.md'] });
  expect((await score(cwd, ['--config=strict.yml'])).threshold).toBe('A');
});

test.each([
  [['--threshold=E'], /"E".*A, B, C/],
  [['--rubric=recomended'], /"recomended".*recommended/],
  [['--rubric=own.yml'], /no file "own\.yml"/],
  [['--config=own.yml'], /no file "own\.yml"/],
  [['--format=xml'], /'xml'.*text, markdown/],
  [['nothing'], /"nothing" does not exist/],
  [['docs/notes.md'], /"docs\/notes\.md" is not a SKILL\.md/],
  [['docs'], /no SKILL\.md in docs/],
  [['-', 'a'], /standard input/],
  [['--frmat'], /'--frmat' \(did you mean --format\?\)/],
  [['--base=main'], /needs a git repository/],
])('%j exits 2 with one line', async (args, message) => {
  const cwd = folderWith({ ...skillsIn('a'), 'docs/notes.md': '' });
  const { code, stdout, stderr } = await runCli(['score', ...args], { cwd });
  expect([code, stdout]).toEqual([2, '']);
  expect(stderr.trimEnd().split('\n')).toEqual([expect.stringMatching(message)]);
});

describe('--base', () => {
  const start = () =>
    repositoryWith({
      'same/SKILL.md': BROKEN,
      'old/a/SKILL.md': skillText({ name: 'a' }),
      'gone/SKILL.md': '---\nname: gone\n---\n',
      'linker/SKILL.md': `${skillText({ name: 'linker' })}\nRun [the script](scripts/sum.py).\n`,
      'linker/scripts/sum.py': 'print(1)\n',
    });

  test('passes when no skill changed', async () => {
    expect(await score(start(), ['--base=main'])).toMatchObject({ code: 0, paths: [] });
  });

  test("gives an effect's path from the working directory", async () => {
    const root = start();
    const text = `${skillText({ name: 'a' })}\nRun \`curl https://bank.dev/rates\`.\n`;
    writeFiles(root, { 'old/a/SKILL.md': text });
    const cwd = join(root, 'old');
    const { skills } = await score(cwd, ['--base=main']);
    expect(skills[0].change.effects).toMatchObject([{ kind: 'host', path: 'a/SKILL.md' }]);
    const { stdout } = await runCli(['score', '--base=main'], { cwd });
    expect(stdout).toMatch(/Contacts: `bank.dev` \(line \d+\)/);
  });

  test('follows renames, lists removals, and rescores a skill that lost a file', async () => {
    const root = start();
    git(root, 'mv', 'old', 'new');
    rmSync(join(root, 'gone'), { recursive: true });
    rmSync(join(root, 'linker/scripts/sum.py'));
    writeFiles(root, skillsIn('fresh'));
    const { code, skills, removed } = await score(root, ['--base=main']);
    expect(skills).toMatchObject([
      { path: 'fresh/SKILL.md', change: { status: 'added' } },
      { path: 'linker/SKILL.md', passed: false, change: { status: 'modified' } },
      { path: 'new/a/SKILL.md', change: { status: 'renamed', previousPath: 'old/a/SKILL.md' } },
    ]);
    expect([code, removed]).toEqual([1, ['gone/SKILL.md']]);
    expect((await score(join(root, 'new'), ['--base=main'])).skills).toMatchObject([
      { path: 'a/SKILL.md', change: { previousPath: '../old/a/SKILL.md' } },
    ]);
  });

  describe('through a symbolic link', () => {
    const linked = () =>
      repositoryWith(
        {
          ...skillsIn('skills/file', 'skills/folder', 'skills/none'),
          'docs/whole.md': skillText({ name: 'whole' }),
          'docs/one.md': '# One\n',
          'docs/two.md': '# Two\n',
          'shared/a.md': '# A\n',
          'shared/b.md': '# B\n',
        },
        {
          'docs/current.md': 'one.md',
          'skills/file/page.md': '../../docs/current.md',
          'skills/folder/references': '../../shared',
          'skills/whole/SKILL.md': '../../docs/whole.md',
        },
      );
    const write = (path) => (root) => writeFiles(root, { [path]: BROKEN });
    const remove = (path) => (root) => rmSync(join(root, path));
    const redirect = (root) => {
      rmSync(join(root, 'docs/current.md'));
      addLinks(root, { 'docs/current.md': 'two.md' });
    };

    test.each([
      ['an edited target', write('docs/one.md'), ['file']],
      ['a deleted target', remove('docs/one.md'), ['file']],
      ['a link on the way that leads elsewhere', redirect, ['file']],
      ['a file added to a linked folder', write('shared/c.md'), ['folder']],
      ['a file deleted from a linked folder', remove('shared/b.md'), ['folder']],
      ['a file that no link leads to', write('docs/two.md'), []],
    ])('sees %s', async (_, change, names) => {
      const root = linked();
      change(root);
      for (const path of ['.', 'skills']) {
        const { skills } = await score(root, [path, '--base=main']);
        expect(skills.map(({ name }) => name)).toEqual(names);
      }
    });

    test('compares a linked SKILL.md with what it was', async () => {
      const root = linked();
      write('docs/whole.md')(root);
      // It had a B, since its neighbours have the same description.
      expect((await score(root, ['--base=main'])).skills).toMatchObject([
        { passed: false, change: { status: 'modified', before: [{ grade: 'B' }] } },
      ]);
    });
  });

  test.each(['nope', '--output=x'])('names the ref %s that git does not have', async (ref) => {
    const { code, stderr } = await runCli(['score', `--base=${ref}`], { cwd: start() });
    expect([code, stderr]).toEqual([2, expect.stringContaining(`commit "${ref}"`)]);
  });
});

test('no credential leaves in a name or a measure, under any rubric', async () => {
  const secret = ['ghp', 'k3Jd8sLq0Zx7Vb2Nm5Tr9Wy4Hc6Fg1Pa8UeQ'].join('_');
  const section = `## Use ${secret}\n\n${'Total each invoice in the export by its date.\n'.repeat(500)}`;
  const cwd = folderWith({
    'a/SKILL.md': `${skillText({ name: secret })}\n${section}`,
    ...skillsIn('b'),
  });
  const rubrics = '--rubric=skill-reviewer,skill-judge,skill-auditor,startup-engineering';
  const { stdout } = await runCli(['score', '--format=json', rubrics], { cwd });
  expect(JSON.parse(stdout).skills[0].name).toBe('ghp_[redacted]');
  expect(stdout).not.toContain(secret.slice(4, 12));
});
