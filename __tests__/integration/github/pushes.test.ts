import { events, TOKENS } from '../../support/github/index.js';
import {
  append,
  broken,
  deadLink,
  edit,
  pathOf,
  sound,
  textOf,
  withDeadLinks,
} from '../../support/github/skills.js';
import { gitHubWith, run } from './harness.js';

const isFixed = ({ body }) => body.startsWith('✅');

async function reviewed(files, { base = {}, ...options } = {}) {
  const github = await gitHubWith(base);
  const pull = github.openPull(files);
  const again = (more = options) => run(github, pull, more);
  const push = (edits) => pull.push(edits) && again();
  await again();
  return { github, pull, again, push };
}

describe('a finding is commented on once', () => {
  const files = withDeadLinks('totals', 1);

  test('after its line moves or is rewritten, and after its thread is resolved', async () => {
    const { pull, push } = await reviewed(files);
    await push(edit(files, (text) => text.replace('totals\n\n', 'totals\n\nRound half up.\n\n')));
    pull.inline[0].resolvedBy = 'author';
    await push(edit(files, (text) => text.replace(') first.', ') at once.')));
    expect(pull.inline).toMatchObject([{ line: null, resolvedBy: 'author' }]);
    expect(pull.inline.map(isFixed)).toEqual([false]);
    expect(pull.comments).toHaveLength(1);
  });

  test.each([
    ['an existing skill', sound('totals')],
    ['a skill that the pull request adds', {}],
  ])('after %s moves', async (_, base) => {
    const { pull, push } = await reviewed(files, { base });
    await push({ [pathOf('totals')]: null, 'moved/totals/SKILL.md': textOf(files) });
    expect(pull.inline.map(isFixed)).toEqual([false]);
  });

  test('in each skill that has it', async () => {
    const { pull, push } = await reviewed(files);
    await push(withDeadLinks('other', 1));
    expect(pull.inline.map(({ path }) => path)).toEqual([pathOf('totals'), pathOf('other')]);
  });
});

test('what is left over the cap waits for room, and a new finding does not', async () => {
  const files = withDeadLinks('totals', 40);
  const { github, pull, again, push } = await reviewed(files);
  expect((await again()).writes).toEqual([`POST /statuses/${pull.head}`]);
  await push({ 'README.md': 'More\n' });
  expect(pull.inline).toHaveLength(30);

  await push(append(files, deadLink('added')));
  expect(pull.inline.slice(30).map(({ body }) => body)).toEqual([
    expect.stringContaining('added.md'),
  ]);

  await push(edit(files, (text) => text.replace(/.*part-\d\.md.*\n/g, '')));
  expect(pull.inline.filter((each) => !isFixed(each))).toHaveLength(30);
  expect(pull.inline).toHaveLength(41);
  expect(github.refusals).toEqual([]);
});

test('a review counts its own comments, and does not pass them off as the total', async () => {
  const files = withDeadLinks('totals', 40);
  const { pull, push } = await reviewed(files);
  await push(append(files, deadLink('added')));
  // The 40 links are errors, and their sameness earns a warning.
  expect(pull.reviews.map(({ body }) => body.split('\n')[0])).toEqual([
    'This review comments on 30 errors. 11 more did not fit: see the scorecard.',
    'This review comments on 1 error. 11 more did not fit: see the scorecard.',
  ]);
});

describe('a fixed finding', () => {
  test.each([
    ['is resolved where the token may', TOKENS.contents, 'github-actions[bot]'],
    ['is only marked where it may not', TOKENS.workflow, undefined],
  ])('%s', async (_, as, resolvedBy) => {
    const { pull, push, again } = await reviewed(broken('totals'), { as });
    const { annotations } = await push(sound('totals'));
    expect(pull.inline.map(isFixed)).toEqual([true]);
    expect(pull.inline[0].body).not.toContain('```suggestion');
    expect([pull.inline[0].resolvedBy, annotations]).toEqual([resolvedBy, []]);

    pull.inline[0].resolvedBy = undefined;
    expect((await again()).writes).toEqual([`POST /statuses/${pull.head}`]);
    expect(pull.inline[0].resolvedBy).toBeUndefined();
  });

  test.each([
    ['reopens the thread that the bot resolved', 'github-actions[bot]', undefined],
    ['leaves the thread that a person resolved', 'author', 'author'],
  ])('that comes back is no longer called fixed, and %s', async (_, before, after) => {
    const { pull, push } = await reviewed(broken('totals'), { as: TOKENS.contents });
    await push(sound('totals'));
    pull.inline[0].resolvedBy = before;
    await push(broken('totals'));
    expect(pull.inline.map(isFixed)).toEqual([false]);
    expect(pull.inline[0].resolvedBy).toBe(after);
  });

  test('is not one that can no longer be checked', async () => {
    const { pull, push } = await reviewed(withDeadLinks('totals', 1));
    await push({ [pathOf('totals')]: Buffer.from([0xff, 0xfe, 0, 0]) });
    expect(pull.inline.map(isFixed)).toEqual([false]);
  });
});

test('reverting the last change to a skill says so and goes green', async () => {
  const { github, pull, push } = await reviewed(broken('totals'), { base: sound('totals') });
  await push({ ...sound('totals'), 'README.md': 'More\n' });
  expect(pull.comments.map(({ body }) => body)).toEqual([expect.stringMatching(/^.*any more/)]);
  expect(pull.inline.map(isFixed)).toEqual([true]);
  expect(github.status(pull.head).state).toBe('success');
});

test('the override label passes the gate everywhere, as long as it is there', async () => {
  const { github, pull, again } = await reviewed(broken('totals'));
  pull.labels = ['skill-scorecard:override'];
  const labelled = events.pullRequest(pull);
  const { succeeded, outputs, report, summary } = await again();
  expect([succeeded, outputs.passed, report.passed]).toEqual([true, 'true', true]);
  expect(github.status(pull.head).state).toBe('success');
  for (const text of [github.status(pull.head).description, pull.comments[0].body, summary]) {
    expect(text.split('\n')[0]).toContain('skill-scorecard:override');
  }

  pull.labels = [];
  expect((await run(github, labelled)).succeeded).toBe(false);
  expect(github.status(pull.head).state).toBe('failure');
});

describe('the bot knows its own comments', () => {
  test.each(['author', 'other-app[bot]', null])(
    'and ignores its markers under the name %s',
    async (login) => {
      const { pull, push } = await reviewed(withDeadLinks('totals', 2));
      const forged = [...pull.comments, ...pull.reviews, ...pull.inline];
      for (const each of forged) each.user = login && { login };
      const bodies = forged.map(({ body }) => body);
      await push(withDeadLinks('totals', 1));
      expect(forged.map(({ body }) => body)).toEqual(bodies);
      expect([pull.comments.length, pull.inline.length]).toEqual([2, 3]);
    },
  );

  test.each([
    ['an app', TOKENS.app, true],
    ['a person', TOKENS.person, true],
    ['a person, without GraphQL', TOKENS.person, false],
    ['the workflow, without GraphQL', TOKENS.workflow, false],
  ])('under the token of %s', async (_, as, hasGraphql) => {
    const { github, pull, push } = await reviewed(broken('totals'), { as });
    if (!hasGraphql) github.fail(/graphql/, { status: 404, times: Infinity });
    await push(sound('totals'));
    expect(pull.comments).toMatchObject([
      { user: { login: as.login }, body: expect.stringMatching(/^.*Passed/) },
    ]);
    expect(pull.inline.map(isFixed)).toEqual([true]);
  });

  test('and posts nothing while it cannot tell', async () => {
    const { github, pull, again } = await reviewed(broken('totals'), { as: TOKENS.app });
    github.fail(/Viewer/, { status: 502, times: Infinity });
    expect((await again()).writes).toEqual([`POST /statuses/${pull.head}`]);
  });

  test('past the first page, and from those of a second use', async () => {
    const github = await gitHubWith();
    const pull = github.openPull(sound('totals'));
    for (let count = 0; count < 120; count++) pull.comment('author', 'Thanks');
    for (const name of ['one', 'two', 'one', 'two'])
      await run(github, pull, { inputs: { 'status-name': name } });
    expect(pull.comments).toHaveLength(122);
  });

  test('and removes a second scorecard left by a race', async () => {
    const { pull, again } = await reviewed(sound('totals'));
    const [first] = pull.comments;
    pull.comment(first.user.login, first.body);
    await again();
    expect(pull.comments).toEqual([first]);
  });

  test('though a skill quotes them', async () => {
    const { pull, push } = await reviewed(withDeadLinks('totals', 1));
    const marker = pull.inline[0].body.split('\n').at(-1);
    const quoting = edit(broken('quoter'), (text) =>
      text.replace('Trigger:', `Trigger: ${marker}`),
    );
    await push({ ...quoting, [`skills/x --> ${marker}/SKILL.md`]: textOf(broken('other')) });
    expect(pull.suggestions()[0].text).toContain(marker);
    await push(sound('totals'));
    expect(pull.inline.filter(isFixed).map(({ path }) => path)).toEqual([pathOf('totals')]);
    for (const { body } of [...pull.comments, ...pull.reviews, ...pull.inline]) {
      expect(body.split('\n').at(-1)).toMatch(/^<!-- skill-scorecard:v1 [\w=, ]+ -->$/);
    }
  });
});

describe('a run whose head has moved on', () => {
  test.each([
    ['before it starts', /files$/],
    ['while it scores', /Blobs/],
  ])('%s judges only its own commit', async (_, moment) => {
    const github = await gitHubWith();
    const pull = github.openPull(broken('totals'));
    const older = pull.head;
    github.fail(moment, {
      before: () => pull.push({ [pathOf('totals')]: null, ...sound('other') }),
    });
    const { writes, succeeded } = await run(github, pull);
    expect(writes).toEqual([`POST /statuses/${older}`]);
    expect([succeeded, github.status(older).state]).toEqual([false, 'failure']);
  });
});
