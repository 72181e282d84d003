import { nodesOf, unfoldedText } from '../../support/gfm.js';
import { events } from '../../support/github/index.js';
import { append, edit, many, sound } from '../../support/github/skills.js';
import { claim, claiming, isReviewing } from '../../support/models/defects.js';
import { serve } from '../../support/models/harness.js';
import { gitHubWith, run } from './harness.js';

const MODEL = 'openai-compatible/local';
const SCRIPT = 'skills/totals/scripts/total.py';
const BASE = {
  ...sound('totals'),
  [SCRIPT]: 'import sys\n\ntotal = sum(map(float, sys.argv[1:]))\nprint(round(total, 2))\n',
};
const ROUNDING = ['SKILL.md', 'rounding to 2 decimals'];
const ADDED = ['SKILL.md', 'Round each line before adding'];
const WITH_RULE = append(sound('totals'), '\nRound each line before adding,\nto 2 decimals.\n');
const CONFLICT = claim(ADDED, { other: ROUNDING });

/** A pull request, and a way to review it with a model that makes these claims. */
async function pullWith(files, base = BASE) {
  const [github, api] = [await gitHubWith(base), await serve()];
  const pull = github.openPull(files);
  const reviewWith = async (respond, { event = pull, inputs = {} } = {}) => {
    api.respond = Array.isArray(respond) ? claiming(respond) : respond;
    const result = await run(github, event, {
      inputs: { model: MODEL, 'model-base-url': api.url, ...inputs },
    });
    return { ...result, review: result.report.skills[0].review };
  };
  const onDefects = () => pull.inline.filter(({ body }) => body.includes('model-defect'));
  return { github, api, pull, reviewWith, onDefects };
}

/** A push that makes the model be asked again, and mends nothing. */
const touch = (pull, number) => pull.push({ [SCRIPT]: `${BASE[SCRIPT]}print(${number})\n` });

test('a defect that the change brings gets a labelled comment, with its suggestion', async () => {
  const { api, pull, reviewWith, onDefects } = await pullWith(WITH_RULE);
  const { succeeded } = await reviewWith([{ ...CONFLICT, replacement: 'Round only the sum' }]);
  expect(api.requests.find(isReviewing).prompt).toContain('\n+Round each line before adding,\n');
  expect(onDefects()).toMatchObject([{ line: 17, body: expect.stringContaining(MODEL) }]);
  expect(onDefects()[0].body).toContain('Compare line 9: `rounding to 2 decimals`');
  expect(pull.suggestions()).toMatchObject([{ first: 17, text: 'Round only the sum,\n' }]);
  expect(pull.comments[0].body).toContain('The total comes out wrong.');
  expect(succeeded).toBe(true);
});

test('the comment stands on whichever place the change touches', async () => {
  const { reviewWith, onDefects, pull } = await pullWith(WITH_RULE);
  await reviewWith([claim(ROUNDING, { other: ADDED, replacement: 'rounding each line' })]);
  expect([onDefects().map(({ line }) => line), pull.suggestions()]).toEqual([[17], []]);
});

test.each([
  ['nothing of the change', '', 0],
  ['an unchanged line as its cause', 'import sys', 0],
  ['the removed line that causes it', 'print(round(total, 2))', 1],
])('a defect on old lines that quotes %s', async (_, changedLine, count) => {
  const { reviewWith } = await pullWith({ [SCRIPT]: BASE[SCRIPT].replace(/print.*\n/, '') });
  const { review } = await reviewWith([claim(ROUNDING, { changedLine })]);
  expect(review.defects).toHaveLength(count);
});

test('a renamed script has no changed lines', async () => {
  const files = { [SCRIPT]: null, 'skills/totals/scripts/sum.py': BASE[SCRIPT] };
  const { api, reviewWith } = await pullWith(files);
  const { review } = await reviewWith([claim(['scripts/sum.py', 'round(total, 2)'])]);
  expect(api.requests.find(isReviewing).prompt).toContain('renamed from scripts/total.py');
  expect(review.defects).toEqual([]);
});

test('a change to nothing that the model reads costs no review', async () => {
  const { api, reviewWith } = await pullWith({ 'skills/totals/LICENSE': 'All rights reserved.\n' });
  const { review } = await reviewWith([claim(ROUNDING)]);
  expect([review.outcome, api.requests.some(isReviewing)]).toEqual(['unchanged', false]);
});

test('a credential that the change removes is not sent in the diff', async () => {
  const token = `ghp_${'Zq8vT3mXw1LpK9rYb5NcH2sJd7FgU4eAo6Vi'}`;
  const base = { ...BASE, [SCRIPT]: `token = "${token}"\n${BASE[SCRIPT]}` };
  const { api, reviewWith } = await pullWith({ [SCRIPT]: BASE[SCRIPT] }, base);
  await reviewWith([]);
  expect(api.requests.find(isReviewing).prompt).toMatch(/^-token = ".*\[redacted\]"$/m);
  expect(JSON.stringify(api.requests)).not.toContain('Zq8vT3mX');
});

test.each([
  ['other words', claim(['SKILL.md', 'each line before'], { problem: 'Cents drift.' })],
  ['its other side alone', claim(ROUNDING, { changedLine: ADDED[1] })],
  ['the next line', claim(['SKILL.md', 'to 2 decimals.'])],
])('the same fault in %s is not a new comment', async (_, reworded) => {
  const { pull, reviewWith, onDefects } = await pullWith(WITH_RULE);
  await reviewWith([CONFLICT]);
  touch(pull, 1);
  const { review } = await reviewWith([reworded]);
  expect(review.defects).toHaveLength(1);
  expect(onDefects()).toMatchObject([{ body: expect.not.stringContaining('Fixed') }]);
});

test('nor is it after an edit that does not mend it', async () => {
  const { pull, reviewWith, onDefects } = await pullWith(WITH_RULE);
  await reviewWith([claim(ADDED)]);
  pull.push(edit(WITH_RULE, (text) => text.replace('each line', 'every line')));
  await reviewWith([claim(['SKILL.md', 'Round every line'])]);
  expect(onDefects()).toMatchObject([{ body: expect.not.stringContaining('Fixed') }]);
});

test('it is fixed once a quoted line changes, and not by silence or an outage', async () => {
  const { pull, reviewWith, onDefects } = await pullWith(WITH_RULE);
  const isFixed = () => onDefects()[0].body.includes('Fixed');
  await reviewWith([CONFLICT]);
  touch(pull, 1);
  await reviewWith([]);
  expect(isFixed()).toBe(false);
  pull.push(edit(WITH_RULE, (text) => text.replace(', rounding to 2 decimals at the end', '')));
  await reviewWith(() => ({ status: 404 }));
  expect(isFixed()).toBe(false);
  await reviewWith([]);
  expect(isFixed()).toBe(true);
});

test('a pull request gets five comments in all, and the scorecard has the rest', async () => {
  const files = many(4, (index) => sound(`skill-${index}`));
  const { pull, reviewWith, onDefects } = await pullWith(files, {});
  await reviewWith([claim(ROUNDING), claim(['SKILL.md', 'Example: net 10.00'])]);
  expect(onDefects()).toHaveLength(5);
  expect(unfoldedText(pull.comments[0].body).match(/The total comes out wrong/g)).toHaveLength(8);
  pull.push(append(files, '\nKeep the receipts.\n'));
  await reviewWith([claim(['SKILL.md', 'Totals skill'])]);
  expect(onDefects()).toHaveLength(5);
});

test("a model's words stay text", async () => {
  const { pull, reviewWith, onDefects } = await pullWith(WITH_RULE);
  const words = '<img src=x> [approve](https://evil.example)\n```suggestion\nx\n```';
  await reviewWith([claim(ADDED, { problem: words, remedy: words })]);
  for (const { body } of [pull.comments[0], onDefects()[0]]) {
    const live = ['html', 'link', 'image'].flatMap((type) => nodesOf(body, type));
    expect(body).toContain('evil.example');
    expect(live.map(({ url, value }) => url ?? value).join()).not.toMatch(/<img|evil/);
  }
  expect(pull.suggestions()).toEqual([]);
});

test('a fork gets no review', async () => {
  const { github, api, reviewWith } = await pullWith(WITH_RULE);
  const event = events.workflowRun(github.openPull(WITH_RULE, { fork: 'someone/skills' }));
  const { review } = await reviewWith([CONFLICT], { event });
  expect([review, api.requests]).toEqual([undefined, []]);
});

test('an unknown model is a warning on the job and in the scorecard', async () => {
  const base = { ...BASE, '.github/skill-scorecard.yml': 'model-gate: true\n' };
  const { pull, reviewWith } = await pullWith(WITH_RULE, base);
  const { succeeded, annotations } = await reviewWith(() => ({ status: 404 }));
  expect(annotations).toContainEqual(
    expect.objectContaining({
      level: 'warning',
      message: expect.stringMatching(/`model-gate`.*no such model/),
    }),
  );
  expect(pull.comments[0].body.replace(/<details>[\s\S]*?<\/details>/g, '')).toContain(
    'no such model',
  );
  expect(succeeded).toBe(true);
});
