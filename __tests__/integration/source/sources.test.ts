import { chmodSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { loadConfiguration } from '../../../src/config/configuration.js';
import { review } from '../../../src/review/review.js';
import { discoverSkills } from '../../../src/skill/discover.js';
import { folderSource } from '../../../src/source/folder.js';
import { gitBase } from '../../../src/source/git.js';
import { openRepository } from '../../../src/skill/repository.js';
import { memorySource } from '../../../src/source/tree.js';
import { folderWith, writeFiles } from '../../support/cli.js';
import { skillText } from '../../support/skills.js';
import { addLinks, git, repositoryWith } from '../../support/git-repository.js';
import { onUnix } from '../../support/platform.js';

async function skillsOf(source) {
  const repository = await openRepository(source);
  const skills = {};
  for await (const skill of repository.skills([...repository.discovery.skills.keys()])) {
    const files = skill.files.map((file) => [file.relativePath, file.unread ?? file.text]);
    skills[skill.path] = skill.refusal?.message ?? Object.fromEntries(files);
  }
  return skills;
}

describe.each([
  ['a folder', async (root) => folderSource(root, [''])],
  ['a git tree', async (root) => (await gitBase(root, 'main')).source],
])('%s', (_, open) => {
  const badLink = expect.stringContaining('symbolic link that leads nowhere');
  const outward = expect.stringContaining('symbolic link that leads out');

  test('gives text with LF endings, and leaves binary files unread', async () => {
    const root = repositoryWith({
      'a/SKILL.md': skillText(),
      'a/日本 語.md': '\uFEFFone\r\ntwo',
      'a/empty.txt': '',
      'a/logo.png': 'PNG',
      'a/data': Buffer.from([1, 0, 2]),
    });
    expect(await skillsOf(await open(root))).toStrictEqual({
      'a/SKILL.md': {
        '日本 語.md': 'one\ntwo',
        'empty.txt': '',
        'logo.png': undefined,
        data: undefined,
      },
    });
  });

  test('follows links that stay inside, and scores a linked skill once', async () => {
    const root = repositoryWith(
      { 'skills/a/SKILL.md': skillText(), 'shared/notes.md': 'Notes', 'shared/bin/x.sh': 'ls' },
      {
        'skills/a/notes.md': '../../shared/notes.md',
        'skills/a/scripts': '../../shared/bin',
        'skills/a/self': '.',
        'skills/a/top': '../..',
        '.claude/skills': '../skills',
      },
    );
    const source = await open(root);
    expect(await skillsOf(source)).toEqual({
      'skills/a/SKILL.md': { 'notes.md': 'Notes', 'scripts/x.sh': 'ls' },
    });
    expect(source.exists('.claude/skills/a/scripts/x.sh')).toBe(true);
  });

  test('never reads through a link that leads out, nowhere or in a circle', async () => {
    const outside = folderWith({ 'private.md': 'Private' });
    const root = repositoryWith(
      { 'a/SKILL.md': skillText() },
      {
        'a/out.md': join(outside, 'private.md'),
        'a/folder': outside,
        'a/gone.md': 'nothing.md',
        'a/loop.md': 'loop.md',
        'b/SKILL.md': join(outside, 'private.md'),
      },
    );
    const source = await open(root);
    expect(await skillsOf(source)).toEqual({
      'a/SKILL.md': { 'out.md': outward, folder: outward, 'gone.md': badLink, 'loop.md': badLink },
      'b/SKILL.md': outward,
    });
    expect(source.exists('a/gone.md')).toBe(false);
  });

  test('knows files and folders by their exact names', async () => {
    const source = await open(repositoryWith({ 'a/refs/Notes.md': '' }));
    const there = ['a/refs/Notes.md', 'a/refs', 'a/refs/', 'a/b/../refs', ''];
    const missing = ['a/refs/notes.md', 'A/refs', 'a/refs/Notes.md/x', 'a\0b', 'x/'.repeat(5000)];
    expect([...there, ...missing].filter((path) => source.exists(path))).toEqual(there);
  });
});

test('a linked folder gives a skill the same files when the skill alone is listed', async () => {
  const root = folderWith({ 'a/SKILL.md': skillText(), 'shared/x.sh': 'ls' });
  addLinks(root, { 'a/one': '../shared', 'a/two': '../shared' });
  const expected = { 'a/SKILL.md': { 'one/x.sh': 'ls', 'two/x.sh': 'ls' } };
  expect(await skillsOf(folderSource(root, ['a']))).toEqual(expected);
  expect(await skillsOf(folderSource(root, ['']))).toEqual(expected);
});

onUnix(
  'a folder that cannot be read is reported, and costs no other skill its result',
  async () => {
    const root = folderWith({
      'a/SKILL.md': skillText({ name: 'a' }),
      'a/scripts/x.sh': 'ls',
      'closed/SKILL.md': skillText(),
      'c/SKILL.md': skillText({ name: 'c' }),
    });
    const setModes = (mode) =>
      ['a/scripts', 'closed'].forEach((at) => chmodSync(join(root, at), mode));
    chmodSync(root, 0o755);
    setModes(0o000);
    // Permissions do not bind the superuser.
    const user = process.geteuid();
    if (user === 0) process.seteuid(65534);
    let source;
    try {
      source = folderSource(root, ['']);
    } finally {
      process.seteuid(user);
      setModes(0o755);
    }
    const { skills, skipped } = await review({ source, configuration: await loadConfiguration() });
    expect(
      skills.map(({ path, scorecards }) => [path, scorecards[0].notAssessed['hidden-text']]),
    ).toEqual([
      ['a/SKILL.md', '`scripts` was not read: it is a folder that cannot be read.'],
      ['c/SKILL.md', undefined],
    ]);
    expect(skipped).toEqual([{ path: 'closed', reason: 'it is a folder that cannot be read' }]);
  },
);

test('a file belongs to the nearest skill, and a wrong-case one inside a skill is a page', async () => {
  const paths = ['a/SKILL.md', 'a/refs/skill.md', 'a/b/SKILL.md', 'a/b/x.md', 'c/skill.md'];
  const others = ['c/d/Skill.md', 'sample/SKILL.md', 'sample/refs/skill.md', 'README.md'];
  const source = await memorySource(
    Object.fromEntries([...paths, ...others].map((at) => [at, skillText()])),
  );
  const discovery = await discoverSkills(source, (path) =>
    path === 'sample/SKILL.md' ? 'no' : undefined,
  );
  const bundled = [...discovery.skills].map(([at, skill]) => [
    at,
    skill.bundled.map(({ path }) => path),
  ]);
  expect(bundled).toEqual([
    ['a/SKILL.md', ['a/refs/skill.md']],
    ['a/b/SKILL.md', ['a/b/x.md']],
    ['c/skill.md', ['c/d/Skill.md']],
  ]);
  expect(discovery.skipped).toEqual([{ path: 'sample/SKILL.md', reason: 'no' }]);
  expect(['a/b/gone.md', 'README.md'].map(discovery.ownerOf)).toEqual(['a/b/SKILL.md', undefined]);
});

test('changes are counted from where the branch left the base, working tree included', async () => {
  const root = repositoryWith({
    'old name.md': skillText(),
    edit: '1',
    drop: '2',
    '.gitignore': 'x',
  });
  git(root, 'branch', 'work');
  writeFiles(root, { 'only-on-main': '' });
  git(root, 'add', '--all');
  git(root, 'commit', '--message=Move on');
  git(root, 'checkout', 'work');
  git(root, 'mv', 'old name.md', '新.md');
  git(root, 'commit', '--message=Rename');
  writeFiles(root, { edit: '3', fresh: '', x: '' });
  rmSync(join(root, 'drop'));
  expect((await gitBase(root, 'main')).changes).toEqual([
    { status: 'removed', path: 'drop' },
    { status: 'modified', path: 'edit' },
    { status: 'renamed', previousPath: 'old name.md', path: '新.md' },
    { status: 'added', path: 'fresh' },
  ]);
});

test('a folder gives the same paths however it is written, and a missing one is named', () => {
  const root = folderWith({ 'skills/a/SKILL.md': '' });
  for (const folder of ['.', './skills/', 'skills/a/..', `${root}/skills`]) {
    expect(folderSource(root, [folder]).files).toMatchObject([
      { path: 'skills/a/SKILL.md', size: 0 },
    ]);
  }
  expect(() => folderSource(root, ['nope'])).toThrow('there is no folder "nope"');
});
