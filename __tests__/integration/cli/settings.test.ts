import { runBundledCli } from '../../support/bundled-cli.js';
import { folderWith, runCli } from '../../support/cli.js';
import { sound, textOf } from '../../support/github/skills.js';
import { skillText } from '../../support/skills.js';

const CONFIG = '.github/skill-scorecard.yml';
const SKILLS = Object.fromEntries(
  ['skills/one', 'plugins/two', 'drafts/three'].map((folder) => [
    `${folder}/SKILL.md`,
    textOf(sound(folder.split('/')[1])),
  ]),
);
const score = (files) =>
  runBundledCli(folderWith({ ...SKILLS, ...files }), 'score', '--format', 'json');
const namesIn = (run) => run.json().skills.map(({ name }) => name);

test.each([
  [CONFIG, 'include: skills, plugins'],
  [CONFIG, 'include: “{skills,other}/*”,‘plugins’'],
  [CONFIG, 'include: [“**/*”, “!drafts”]'],
  [CONFIG, 'include: |\n  skills\n  plugins\n'],
  ['.github/skill-scorecard.yaml', 'exclude:\n  - “drafts/**”'],
])('%s with %j works as meant', (path, text) => {
  expect(namesIn(score({ [path]: text }))).toEqual(['two', 'one']);
});

test('a forbidden phrase in curly quotes is found', () => {
  const run = score({
    [CONFIG]: 'rubric: house.yml',
    'house.yml': 'extends: recommended\nforbid:\n  phrases: [“the ledger”]\n',
  });
  expect([run.code, run.stdout]).toEqual([1, expect.stringContaining('`the ledger` is not')]);
});

test.each([
  [{ [CONFIG]: '', '.github/skill-scorecard.yaml': '' }, 'is there too; merge them'],
  [{ [CONFIG]: '\nexclude: [“{a,b}/c, d”]' }, ':2: '],
  [{ [CONFIG]: '\nexclude: [“a, b”]' }, ':2: “a opens a curly quote that does not close'],
  [{ [CONFIG]: 'exclude:\n  - !drafts/ours\n' }, ':2: YAML reads !drafts/ours as a tag'],
])('%j is refused', (files, cause) => {
  const { code, stderr } = score(files);
  expect([code, stderr]).toEqual([2, expect.stringContaining(cause)]);
});

test('an include that matches no skill is pointed out', () => {
  expect(score({ [CONFIG]: 'include: skills plugins' }).json().notes).toEqual([
    expect.stringContaining('`skills plugins` in `include` matches no skill'),
  ]);
});

test.each([
  ['UTF-8 with a mark and CRLF', Buffer.from('\uFEFFgate: off\r\nthreshold: a\r\n')],
  ['CR', Buffer.from('gate: off\rthreshold: a\r')],
  ['UTF-16', Buffer.from('\uFEFFgate: off\r\nthreshold: a', 'utf16le')],
])('a file saved as %s is read', async (_, bytes) => {
  const cwd = folderWith({ [CONFIG]: bytes, 'SKILL.md': skillText() });
  const { stdout } = await runCli(['score', '--format', 'json'], { cwd });
  expect(JSON.parse(stdout)).toMatchObject({ gate: 'off', threshold: 'A' });
});
