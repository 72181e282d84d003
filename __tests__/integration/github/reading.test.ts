import { connect } from '../../../src/source/github-client.js';
import { commitReader } from '../../../src/source/github.js';
import { TOKENS } from '../../support/github/index.js';
import { append, broken, many, pathOf, sound, textOf } from '../../support/github/skills.js';
import { gitHubWith, pathsIn, run } from './harness.js';

describe('finding the skills', () => {
  test('at any depth, in dot-folders, in the wrong case, and through every page', async () => {
    const github = await gitHubWith();
    const skills = {
      '.claude/skills/hidden/SKILL.md': textOf(sound('hidden')),
      'a/b/c/d/deep/SKILL.md': textOf(sound('deep')),
      'z/last/skill.md': textOf(sound('last')),
    };
    const result = await run(
      github,
      github.openPull({ ...skills, ...many(220, (n) => ({ [`m/${n}.txt`]: `${n}` })) }),
    );
    expect(pathsIn(result)).toEqual(Object.keys(skills));
    expect(result.report.skills.map(({ passed }) => passed)).toEqual([true, true, false]);
  });

  test('a skill at the root has no folder name to match', async () => {
    const github = await gitHubWith();
    const result = await run(github, github.openPull({ 'SKILL.md': textOf(sound('totals')) }));
    expect(pathsIn(result)).toEqual(['SKILL.md']);
    expect(result.succeeded).toBe(true);
  });

  test('a removed skill is listed in a scorecard', async () => {
    const github = await gitHubWith(broken('old'));
    const pull = github.openPull({ [pathOf('old')]: null });
    expect((await run(github, pull)).succeeded).toBe(true);
    expect(pull.comments[0].body).toContain('skills/old');
  });

  test('"before" is the merge base, not the tip of the base branch', async () => {
    const github = await gitHubWith(sound('totals'));
    const pull = github.openPull(append(sound('totals'), 'Round half up.\n'));
    pull.baseSha = github.git.commit('main', { ...broken('totals'), ...broken('other') });
    const result = await run(github, pull);
    expect(pathsIn(result)).toEqual([pathOf('totals')]);
    expect(result.report.skills[0].change.before[0].grade).not.toBe('F');
  });

  test('frontmatter that is code is reported and never run', async () => {
    const github = await gitHubWith();
    const code = {
      [pathOf('code')]: "---js\n{ name: (globalThis.hasRun = 'code') }\n---\n\nBody\n",
    };
    const { report } = await run(github, github.openPull({ ...code, ...sound('good') }));
    expect(report.skills.map(({ passed }) => passed)).toEqual([false, true]);
    expect(globalThis.hasRun).toBeUndefined();
  });
});

describe('symbolic links and submodules', () => {
  test('a link out of the repository is an error, and is not followed', async () => {
    const github = await gitHubWith();
    const pull = github.openPull({
      [pathOf('up')]: { link: '../../../outside.md' },
      [pathOf('absolute')]: { link: '/outside.md' },
      'skills/module': { submodule: '1'.repeat(40) },
    });
    const { report } = await run(github, pull);
    expect(report.skills.map(({ loadErrors }) => loadErrors[0].message)).toEqual(
      Array(2).fill(expect.stringContaining('symbolic link')),
    );
  });

  test('a link is scored as its target, and gets no suggestion over its own line', async () => {
    const github = await gitHubWith({ 'docs/totals.md': `\n${textOf(sound('totals'))}` });
    const pull = github.openPull({ [pathOf('totals')]: { link: '../../docs/totals.md' } });
    const { report } = await run(github, pull);
    expect(report.skills[0].loadErrors[0]).toMatchObject({ line: 1, fix: expect.anything() });
    expect(pull.inline).toEqual([]);
  });

  test('editing the target of a link changes the skill', async () => {
    const github = await gitHubWith({
      [pathOf('totals')]: { link: '../../current/totals.md' },
      current: { link: 'docs/' },
      'docs/totals.md': textOf(sound('totals')),
      ...sound('other'),
    });
    const result = await run(
      github,
      github.openPull({ 'docs/totals.md': textOf(broken('totals')) }),
    );
    expect(pathsIn(result)).toEqual([pathOf('totals')]);
    expect(result.succeeded).toBe(false);
  });
});

describe('bytes are exact', () => {
  const files = {
    'plain.md': Buffer.from('café 😀\n'),
    'crlf.md': Buffer.from('a\r\nb\r\n'),
    'bom.md': Buffer.from('\uFEFFa\n'),
    'utf16.md': Buffer.from('\uFEFFa\n', 'utf16le'),
    'latin1.md': Buffer.from('café\n', 'latin1'),
    'a folder/#large?.md': Buffer.from('line\n'.repeat(110_000)),
  };
  const refuse = (when, fault) => (github) => github.fail(when, { times: Infinity, ...fault });

  test.each([
    ['through GraphQL where it can be trusted', () => {}, 3],
    ['when GraphQL is refused', refuse(/graphql/, { status: 403 }), 6],
    ['when GraphQL is down', refuse(/graphql/, { status: 502 }), 6],
    ['when GraphQL rejects the query', refuse(/graphql/, { rewrite: () => ({ errors: [{}] }) }), 6],
    [
      'when GraphQL knows no blob',
      refuse(/graphql/, { rewrite: () => ({ data: { repository: {} } }) }),
      6,
    ],
    ['when only the contents API answers', refuse(/graphql|\/git\//, { status: 404 }), 6],
  ])('%s', async (_, prepare, singleReads) => {
    const github = await gitHubWith(files);
    prepare(github);
    const { token } = TOKENS.workflow;
    const client = connect({
      token,
      owner: 'acme',
      repo: 'skills',
      apiUrl: github.apiUrl,
      wait: async () => {},
    });
    const commits = commitReader(client);
    const source = await commits.open(await commits.list(github.git.resolve('main')));
    const read = await source.read(Object.keys(files));
    for (const [path, bytes] of Object.entries(files))
      expect(bytes.equals(read.get(path))).toBe(true);
    expect(github.requests.filter((name) => name.includes('/git/blobs'))).toHaveLength(singleReads);
  });
});

describe('nothing goes unscored', () => {
  test('without a patch, findings go to the scorecard', async () => {
    const github = await gitHubWith();
    github.limits.patchLength = 10;
    const pull = github.openPull(broken('totals'));
    expect((await run(github, pull)).succeeded).toBe(false);
    expect(pull.reviews).toEqual([]);
    expect(pull.comments[0].body).toContain(`/blob/${pull.head}/${pathOf('totals')}?plain=1#L3`);
  });

  test('a truncated tree is walked', async () => {
    const github = await gitHubWith(many(4, (n) => sound(`a-${n}`)));
    github.limits.treeEntries = 6;
    const result = await run(github, github.openPull(broken('totals')));
    expect(pathsIn(result)).toEqual([pathOf('totals')]);
  });

  test.each([
    ['a folder too large to list', (github) => (github.limits.treeEntries = 1)],
    [
      'a truncated blob',
      (github) => {
        github.fail(/graphql/, { status: 404 });
        github.fail(/blobs/, {
          rewrite: (blob) => ({ ...blob, content: blob.content.slice(0, 400) }),
        });
      },
    ],
    [
      'a list of files that is cut short',
      (github) => github.fail(/files$/, { cut: true, times: Infinity }),
    ],
  ])('%s is an error, not a grade', async (_, prepare) => {
    const github = await gitHubWith();
    const pull = github.openPull(sound('totals'));
    prepare(github);
    const { succeeded, outputs } = await run(github, pull);
    expect([succeeded, outputs]).toEqual([false, { passed: 'false' }]);
    expect(github.status(pull.head).state).toBe('error');
    expect(pull.comments).toEqual([]);
  });

  test('past 3,000 changed files, the changes come from the trees', async () => {
    const github = await gitHubWith({
      ...sound('edited'),
      ...sound('moved'),
      ...broken('gone'),
      ...broken('untouched'),
    });
    const pull = github.openPull({
      ...many(3001, (n) => ({ [`assets/${n}.txt`]: `${n}\n` })),
      ...broken('edited'),
      [pathOf('gone')]: null,
      [pathOf('moved')]: null,
      'z/moved/SKILL.md': textOf(sound('moved')),
    });
    const { report, succeeded } = await run(github, pull);
    expect(report.skills).toMatchObject([
      { path: pathOf('edited'), passed: false },
      { path: 'z/moved/SKILL.md', change: { previousPath: pathOf('moved') } },
    ]);
    expect([succeeded, report.removed]).toEqual([false, [pathOf('gone')]]);
  });
});
