import { loadConfiguration } from '../../../src/config/configuration.js';
import { reviewFiles, skillText } from '../../support/skills.js';

const PATH = '.github/skill-scorecard.yml';
const load = (text, overrides) =>
  loadConfiguration({ overrides, read: async (path) => (path === PATH ? text : undefined) });

describe('errors', () => {
  test.each([
    ['gate: off\ntreshold: B', ':2: treshold: unknown key; did you mean "threshold"?'],
    ['status_name: x', ':1: status_name: unknown key; did you mean "status-name"?'],
    ['gate: sometimes', ':1: gate: "sometimes" is not accepted; use threshold, regressions or off'],
    ['\nthreshold: E', ':2: threshold: "E" is not a grade of recommended; use A, B, C, D or F'],
    ['threshold: 75', 'or a percentage such as 75%'],
    ['version: 2', ':1: version: 2 is not accepted; use 1'],
    ['\nrubric: recomended', ':2: rubric: there is no rubric "recomended"'],
    ['rubric: own.yml', ':1: rubric: there is no file "own.yml"'],
    ['rubric: []', ':1: rubric: name at least one'],
    [
      'agents:\n  - codex\n  - hermez',
      ':3: agents[1]: there is no agent "hermez"; did you mean "hermes"?',
    ],
    ['agents: someone', 'use one of claude-code, claude-ai'],
    [
      'rules:\n  name-foldr: off',
      ':2: rules.name-foldr: there is no rule "name-foldr"; did you mean "name-folder"?',
    ],
    [
      'rules:\n  name-folder: warn',
      ':2: rules.name-folder: "warn" is not accepted; use error, warning, info or off',
    ],
    ['waivers:\n  - path: a\n    rule: name-folder', ':2: waivers[0].reason: is required'],
    [
      'waivers:\n  - path: a\n    rule: name-folder\n    reason: " "',
      ':4: waivers[0].reason: say why',
    ],
    [
      'thresholds:\n  - path: a\n    threshold: Z',
      ':3: thresholds[0].threshold: "Z" is not a grade',
    ],
    ['comment: constructor', ':1: comment: "constructor" is not accepted; use true or false'],
    ['scenario-runs: 0', ':1: scenario-runs: 0 is not accepted; use a whole number from 1 up'],
    ['model-timeout: 3m', ':1: model-timeout: "3m" is not accepted; use a whole number from 1 up'],
    ['exclude: [""]', ':1: exclude[0]: must not be empty'],
    ['gate: off\ngate: off', ':2: not valid YAML'],
    ['- a', ':1: expected object'],
  ])('%j', async (text, words) => {
    const error = await load(text).catch((thrown) => thrown);
    expect(error.name).toBe('UsageError');
    expect(error.message).toMatch(/^\.github\/skill-scorecard\.yml:\d+: .+$/);
    expect(error.message).toContain(words);
  });

  test('a wrong input is named without the file', async () => {
    await expect(load('threshold: B', { threshold: 'Z' })).rejects.toThrow(/^threshold: "Z"/);
    await expect(load('', { rubric: 'none' })).rejects.toThrow(/^rubric: there is no rubric/);
  });

  test('a config file that was named must exist', async () => {
    await expect(loadConfiguration({ path: 'own.yml' })).rejects.toThrow(
      'there is no file "own.yml"',
    );
  });
});

test.each([undefined, '', '# nothing yet\n', 'rules:\n  # name-folder: off\nexclude:\n'])(
  '%j gives the defaults',
  async (text) => {
    const { settings, threshold } = await load(text);
    expect(settings).toMatchObject({
      rubric: ['recommended'],
      gate: 'threshold',
      rules: {},
      exclude: [],
    });
    expect(threshold).toEqual({ label: 'C', percent: 70 });
  },
);

test('an input overrides the file, and an absent one does not', async () => {
  const overrides = {
    threshold: '75%',
    gate: undefined,
    agents: 'codex, cursor',
    comment: 'false',
  };
  const { settings, threshold } = await load(
    'threshold: B\ngate: regressions\nagents: hermes',
    overrides,
  );
  expect(settings).toMatchObject({
    gate: 'regressions',
    agents: ['codex', 'cursor'],
    comment: false,
  });
  expect(threshold.percent).toBe(75);
});

test.each([
  ['', 'skills/a', undefined],
  ['', 'test/Fixtures/a', 'fixture'],
  ['', 'skills/template-engine', undefined],
  ['default-excludes: false', 'test/fixtures/a', undefined],
  ['exclude: vendor', 'vendor/x/a', '`exclude`'],
  ['exclude: ./vendor/', 'vendor/a', '`exclude`'],
  ['exclude: skills\\old', 'skills/old', '`exclude`'],
  ['exclude: vendor', 'vendored/a', undefined],
  ['exclude: "**/draft-*"', '.claude/skills/draft-a', '`exclude`'],
  ['exclude: [vendor, "!vendor/ours"]', 'vendor/ours', undefined],
  ['exclude: [vendor, "!vendor/ours"]', 'vendor/theirs', '`exclude`'],
  ['exclude: [vendor, "!vendor/ours"]', 'skills/a', undefined],
  ['include: "{skills,plugins}/*"', 'plugins/a', undefined],
  ['include: skills', 'other/a', '`include`'],
  ['include: .', 'other/a', undefined],
  ['include: "!old"', 'skills/a', undefined],
  ['include: "!old"', 'old/a', '`include`'],
  ['include: skills\nexclude: skills/a', 'skills/a', '`exclude`'],
  ['include: skills', 'skills/a/fixtures/b', 'fixture'],
  ['include: [skills, skills/templates]', 'skills/templates', undefined],
])('with %j, %s is skipped for: %s', async (text, folder, reason) => {
  const { skipReason } = await load(text);
  expect(skipReason(`${folder}/SKILL.md`)).toEqual(reason && expect.stringContaining(reason));
});

test('the last threshold that matches a path wins', async () => {
  const { thresholdFor } = await load(
    'threshold: B\nthresholds:\n  - { path: old, threshold: D }\n  - { path: [old/core], threshold: 95% }',
  );
  const labels = ['new/a', 'old/a', 'old/core'].map(
    (path) => thresholdFor(`${path}/SKILL.md`).label,
  );
  expect(labels).toEqual(['B', 'D', '95%']);
});

describe('rules and waivers', () => {
  const score = async (config, name = 'A') => {
    const { skills } = await reviewFiles({
      [PATH]: config,
      [`skills/${name === 'A' ? 'a' : name}/SKILL.md`]: skillText({ name }),
    });
    const [{ passed, scorecards }] = skills;
    const own = (findings) => findings.filter(({ rule }) => rule.startsWith('name-'));
    return {
      passed,
      found: own(scorecards[0].findings).map(({ severity }) => severity),
      waived: own(scorecards[0].waived).map(({ reason }) => reason),
    };
  };
  const waiver = (path, rule) =>
    `waivers: [{ path: ${path}, rule: ${rule}, reason: Published so. }]`;

  test.each([
    ['', { passed: false, found: ['error'], waived: [] }],
    ['rules: { name-format: warning }', { passed: true, found: ['warning'], waived: [] }],
    ['rules: { name-format: off, name-folder: off }', { passed: true, found: [], waived: [] }],
    [waiver('skills/a', 'name-format'), { passed: true, found: [], waived: ['Published so.'] }],
    [waiver('skills/b', 'name-format'), { passed: false, found: ['error'], waived: [] }],
    [waiver('skills/a', 'name-length'), { passed: false, found: ['error'], waived: [] }],
  ])('%j', async (config, expected) => {
    expect(await score(config)).toEqual(expected);
  });

  test('a warning that is made an error fails the gate', async () => {
    expect(await score('', 'synced')).toMatchObject({ passed: true, found: ['warning'] });
    expect(await score('rules: { name-reserved: error }', 'synced')).toMatchObject({
      passed: false,
      found: ['error'],
    });
  });

  test('no setting lets an unreadable skill pass', async () => {
    const config = `rules: { file-readable: off }\n${waiver('a', 'file-readable')}\nthreshold: F`;
    const report = await reviewFiles({
      [PATH]: config,
      'a/SKILL.md': Buffer.from([0xff, 0xfe, 0x2d, 0]),
    });
    expect(report.passed).toBe(false);
  });
});

describe('text pasted into the file', () => {
  const loadNamed = (text) => loadConfiguration({ path: 'a.yml', read: async () => text });

  test.each([
    ['```yaml\nthreshold: B\ngate: off\n```\n', 'a.yml:1: not valid YAML: A code fence'],
    ['threshold:\u00A0B\ngate: off\n', 'no-break space'],
    [
      'waivers:\n  - path: a\n    rule: name-folder\n    reason:\n',
      'say why the finding is accepted',
    ],
  ])('%j is refused with its cause', async (text, cause) => {
    await expect(loadNamed(text)).rejects.toThrow(cause);
  });

  test('a quoted version and a Windows path are read', async () => {
    const { settings } = await loadNamed('version: "1"\nindex: .\\docs\\skills.md\n');
    expect(settings).toMatchObject({ version: 1, index: 'docs/skills.md' });
  });
});
