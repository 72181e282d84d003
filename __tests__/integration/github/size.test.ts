import {
  append,
  broken,
  deadLink,
  many,
  sound,
  withDeadLinks,
} from '../../support/github/skills.js';
import { gitHubWith, run } from './harness.js';

// About the size of a real skill's folder, since reads are batched by their bytes too.
const withPages = (name, edition) =>
  many(2, (page) => ({
    [`skills/${name}/references/${page}.txt`]: `${name} ${edition} ${page}\n`.repeat(500),
  }));
const REPOSITORY = {
  '.github/skill-scorecard.yml': 'gate: regressions\n',
  '.claude/skills': { link: '../skills' },
  ...many(300, (n) => ({ ...sound(`skill-${n}`), ...withPages(`skill-${n}`, 'old') })),
};

test('three changed skills of 300 take at most 25 requests, on any push', async () => {
  const github = await gitHubWith(REPOSITORY);
  const pull = github.openPull(
    many(3, (n) => ({ ...withDeadLinks(`skill-${n}`, 10), ...withPages(`skill-${n}`, 'new') })),
  );
  github.git.commit('main', { 'README.md': 'More\n' });
  const first = await run(github, pull);
  pull.push(many(3, (n) => append(sound(`skill-${n}`), `\n${deadLink('added')}`)));
  const second = await run(github, pull);
  expect([first.report.skills.length, pull.reviews.length]).toEqual([3, 2]);
  expect(first.requests.length).toBeLessThanOrEqual(25);
  expect(second.requests.length).toBeLessThanOrEqual(25);
});

test('300 changed skills take at most 60, and the scorecard fits with its failures first', async () => {
  const github = await gitHubWith(REPOSITORY);
  const edited = (n) =>
    n < 290 ? append(sound(`skill-${n}`), 'Round half up.\n') : broken(`skill-${n}`);
  const pull = github.openPull(
    many(300, (n) => ({ ...edited(n), ...withPages(`skill-${n}`, 'new') })),
  );
  const { requests, report, summary } = await run(github, pull);
  expect(requests.length).toBeLessThanOrEqual(60);
  expect(github.refusals).toEqual([]);

  const namesIn = (text) => [...new Set(text.match(/skill-\d+/g))];
  const failing = report.skills.filter(({ passed }) => !passed).map(({ name }) => name);
  expect(failing).toHaveLength(10);
  expect(namesIn(pull.comments[0].body).slice(0, 10).sort()).toEqual(failing);
  expect([report.skills.length, namesIn(summary).length]).toEqual([300, 300]);
  expect(Buffer.byteLength(summary)).toBeLessThan(1024 * 1024);
});
