import { anchorOf } from '../../../src/github/inline/anchors.js';
import { planReview } from '../../../src/github/inline/plan.js';
import { markerOf, matchComments } from '../../../src/github/inline/tracking.js';
import {
  append,
  broken,
  deadLink,
  edit,
  pathOf,
  sound,
  withDeadLinks,
} from '../../support/github/skills.js';
import { gitHubWith, run } from './harness.js';

describe('the review', () => {
  test('has at most 30 comments, errors before warnings, and no info', async () => {
    const github = await gitHubWith();
    const vague = sound('a-vague', {
      description: 'Helps with things.',
      frontmatter: 'colour: red',
    });
    const pull = github.openPull({ ...vague, ...withDeadLinks('totals', 29) });
    const { report } = await run(github, pull);
    const severities = report.skills[0].scorecards[0].findings.map(({ severity }) => severity);
    expect(severities).toEqual(expect.arrayContaining(['warning', 'info']));
    expect(pull.reviews).toHaveLength(1);
    expect(pull.inline.map(({ body }) => /Error|Warning/.exec(body)[0])).toEqual([
      ...Array(29).fill('Error'),
      'Warning',
    ]);
  });

  test('is not posted when there is nothing to say', async () => {
    const github = await gitHubWith();
    const pull = github.openPull(sound('totals'));
    await run(github, pull);
    expect([pull.comments.length, pull.reviews.length]).toEqual([1, 0]);
  });

  test('is on new findings only, though old ones lie in the diff', async () => {
    const github = await gitHubWith(withDeadLinks('totals', 2));
    const pull = github.openPull(append(withDeadLinks('totals', 2), deadLink('added')));
    await run(github, pull);
    expect(pull.inline.map(({ body }) => body)).toEqual([expect.stringContaining('added.md')]);
  });

  test('leaves a new finding outside the diff to the scorecard, with a permalink', async () => {
    const page = 'skills/totals/references/part-0.md';
    const github = await gitHubWith({ ...withDeadLinks('totals', 1), [page]: 'Rates\n' });
    const pull = github.openPull({ [page]: null });
    const { report } = await run(github, pull);
    const [{ line }] = report.skills[0].scorecards[0].findings;
    expect(pull.reviews).toEqual([]);
    expect(pull.comments[0].body).toContain(
      `/blob/${pull.head}/${pathOf('totals')}?plain=1#L${line}`,
    );
  });

  test.each([
    ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
    ['no final newline', (text) => text.trimEnd()],
  ])('suggests a working fix in a file with %s', async (_, save) => {
    const github = await gitHubWith();
    const pull = github.openPull(edit(broken('totals'), save));
    await run(github, pull);
    expect(pull.suggestions()).toMatchObject([
      { first: 3, last: 3, text: expect.not.stringContaining('\r') },
    ]);
    pull.applySuggestions();
    expect((await run(github, pull)).succeeded).toBe(true);
  });

  test('anchors nothing in a file whose lines git counts differently', async () => {
    const github = await gitHubWith();
    const pull = github.openPull(edit(broken('totals'), (text) => text.replace('\n', '\r')));
    expect((await run(github, pull)).succeeded).toBe(false);
    expect(pull.inline).toEqual([]);
  });

  test('waits for a draft to be ready', async () => {
    const github = await gitHubWith();
    const pull = github.openPull(broken('totals'), { draft: true });
    await run(github, pull);
    expect([pull.comments.length, pull.inline.length]).toEqual([1, 0]);
    expect(github.status(pull.head).state).toBe('failure');
    pull.draft = false;
    await run(github, pull);
    expect(pull.suggestions()).toHaveLength(1);
  });
});

const fix = (line, endLine = line) => ({ line, endLine, text: 'new', safe: true });

test.each([
  ['a fix inside a hunk', { line: 3, fix: fix(2, 4) }, { line: 2, endLine: 4, suggests: true }],
  [
    'a fix across two hunks',
    { line: 5, fix: fix(5, 10) },
    { line: 5, endLine: 5, suggests: false },
  ],
  [
    'a range that leaves its hunk',
    { line: 8, endLine: 11 },
    { line: 10, endLine: 11, suggests: false },
  ],
  ['a long range', { line: 12, endLine: 90 }, { line: 12, endLine: 12, suggests: false }],
  ['a line between hunks', { line: 7 }, undefined],
  ['no line', {}, undefined],
])('anchors %s', (_, finding, anchor) => {
  expect(
    anchorOf(finding, [
      { line: 1, endLine: 5 },
      { line: 10, endLine: 40 },
    ]),
  ).toEqual(anchor);
});

describe('suggestions from a report', () => {
  const finding = (fingerprint, line, more = {}) => ({
    rule: 'rule',
    severity: 'warning',
    path: 'SKILL.md',
    fingerprint,
    line,
    ...more,
  });
  const card = (findings) => ({ rubric: 'recommended', findings, waived: [], outcomes: {} });
  const reportOf = (findings, opinion = undefined) => ({
    findings: [],
    waived: [],
    skills: [
      {
        path: 'SKILL.md',
        scorecards: [card(findings)],
        opinion: opinion && { scorecards: [card(opinion)] },
      },
    ],
  });
  const plan = (report, comments = []) =>
    planReview(
      matchComments(report, comments).tracked,
      new Map([['SKILL.md', [{ line: 1, endLine: 20 }]]]),
      new Set(),
    ).comments;
  const posted = (planned, line) => ({ line, marker: markerOf(planned, true) });

  test('of one cause are one comment once there are more than three, and stay one', () => {
    const alike = [...'abcd'].map((id, index) =>
      finding(id, index + 2, { fix: fix(index + 2), cause: 'moved' }),
    );
    expect(plan(reportOf(alike.slice(0, 3)))).toHaveLength(3);
    const report = reportOf(alike);
    const comments = plan(report);
    expect(comments).toMatchObject([{ finding: alike[0], alike: alike.slice(1) }]);
    expect(plan(report, [posted(comments[0], 2)])).toEqual([]);
  });

  test('never overlap, in one review or across two', () => {
    const report = reportOf([
      finding('a', 2, { fix: fix(2, 3) }),
      finding('b', 3, { fix: fix(3) }),
    ]);
    const first = plan(report);
    expect(first).toMatchObject([{ finding: { fingerprint: 'a' } }]);
    expect(plan(report, [posted(first[0], 3)])).toEqual([]);
    expect(plan(report, [posted(first[0], null)])).toMatchObject([
      { finding: { fingerprint: 'b' } },
    ]);
  });

  test("include a model's rewrites, once each, and not its bare opinions", () => {
    const rewrite = { model: 'openai/model', fix: fix(3) };
    const opinion = [
      finding('a', 3, rewrite),
      finding('b', 5, { ...rewrite, fix: fix(5) }),
      finding('c', 7, { model: 'openai/model' }),
    ];
    expect(plan(reportOf([finding('a', 3)], opinion))).toMatchObject([
      { finding: { fingerprint: 'a', ...rewrite }, anchor: { suggests: true } },
      { finding: { fingerprint: 'b' }, anchor: { suggests: true } },
    ]);
  });

  test("a model's finding is fixed only when a model says so", () => {
    const [planned] = plan(reportOf([], [finding('b', 5, { model: 'openai/model', fix: fix(5) })]));
    const comments = [posted(planned, 5)];
    expect(matchComments(reportOf([]), comments).fixed).toEqual([]);
    expect(matchComments(reportOf([], []), comments).fixed).toEqual(comments);
  });
});
