import { readdirSync, readFileSync } from 'node:fs';
import { builtInRubric, builtInRubricIds } from '../../../src/rubric/load.js';
import { folderWith, runCli } from '../../support/cli.js';
import { filesOf } from '../../support/skills.js';

async function run(yaml, example = {}, args = [], rubric = 'team.yml') {
  const cwd = folderWith({ ...filesOf(example).files, 'team.yml': yaml });
  return runCli(['score', '--rubric', rubric, ...args], { cwd });
}

async function score(yaml, example, rubric) {
  const { stdout, stderr, code } = await run(yaml, example, ['--format', 'json'], rubric);
  expect(stderr).toBe('');
  const cards = JSON.parse(stdout).skills[0].scorecards;
  const of = (rule) => cards[0].findings.filter((finding) => finding.rule === rule);
  const points = (id) => cards[0].dimensions.find((dimension) => dimension.id === id)?.score;
  return { code, cards, card: cards[0], of, points };
}

const DATED = { body: 'Before August 2025, the `vat` column is empty.' };

describe('extending', () => {
  test.each(builtInRubricIds())('%s with no changes scores as it does', async (base) => {
    const { cards } = await score(`extends: ${base}`, DATED, `team.yml,${base}`);
    expect(cards[0]).toEqual({ ...cards[1], rubric: 'team' });
  });

  test.each(builtInRubricIds())(
    '%s with every dimension doubled scores as it does',
    async (base) => {
      const doubled = builtInRubric(base).dimensions.map(({ id, max }) => `${id}: ${max * 2}`);
      const yaml = `extends: ${base}\ndimensions: { ${doubled.join(', ')} }`;
      const { cards } = await score(yaml, { ...DATED, description: 'Helps.' }, `team.yml,${base}`);
      expect(cards[0].score).toBe(cards[1].score);
      expect(cards[0].score).toBeLessThan(cards[0].max);
    },
  );

  test.each(builtInRubricIds())('%s keeps its report when a dimension is dropped', async (base) => {
    const { id, name } = builtInRubric(base).dimensions.at(-1);
    const yaml = `extends: ${base}\ndimensions: { ${id}: 0 }`;
    const { stdout, stderr } = await run(yaml, DATED, ['--format', 'markdown']);
    expect([stderr, stdout.includes('invoice-totals')]).toEqual(['', true]);
    expect((await score(yaml, DATED)).card.dimensions.map((each) => each.name)).not.toContain(name);
  });

  test.each([
    ['', 70],
    ['dimensions: { context-budget: 200 }', 140],
    ['criteria: { dated-statement: { weight: 2 } }', 40],
    ['criteria: { dated-statement: { severity: warning } }', 90],
    ['criteria: { dated-statement: { cost: 5 } }\ndimensions: { context-budget: 50 }', 45],
    ['criteria: { body-limits: { options: { words: 5 } } }', 40],
    ['drop: [dated-statement]', 100],
  ])('with %j, a critical violation leaves %i points', async (change, expected) => {
    const { points } = await score(`extends: evaluating-skills\n${change}`, DATED);
    expect(points('context-budget')).toBe(expected);
  });

  test('a dimension whose criteria are all dropped gives no free points', async () => {
    const ids = builtInRubric('skill-reviewer').criteria.filter(
      (each) => each.dimension === 'files',
    );
    const { points } = await score(`extends: skill-reviewer\ndrop: [${ids.map(({ id }) => id)}]`);
    expect(points('files')).toBeUndefined();
  });

  test('its threshold gates, and a flag overrides it', async () => {
    const yaml = 'extends: evaluating-skills\nthreshold: 99%';
    expect((await run(yaml, DATED)).code).toBe(1);
    expect((await run(yaml, DATED, ['--threshold', 'Good'])).code).toBe(0);
  });

  test.each(['```sh\ncd data\nshred ledger.csv\n```', 'Then run `shred ledger.csv`.'])(
    'a pattern anchored to the start of a command finds it in %j',
    async (body) => {
      const yaml =
        'extends: recommended\ncriteria: { unguarded-destruction: { options: { commands: [^shred] } } }';
      expect((await score(yaml, { body })).of('unguarded-destruction')).toHaveLength(1);
    },
  );

  test('a criterion can be added', async () => {
    const yaml = `extends: recommended
add:
  - { id: dated, dimension: context, title: Undate it, why: It ages., severity: warning, cost: 7,
      detector: dated-statement, options: { historyFile: old.md } }`;
    expect((await score(yaml, DATED)).points('context')).toBe(5);
  });

  test('a whole rubric needs no base', async () => {
    const yaml = `id: tiny\nname: Tiny\nscale: 1\nthreshold: Pass
grades: [{ name: Pass, percent: 100 }, { name: Fail, percent: 0 }]
dimensions: [{ id: all, name: All, max: 1 }]
criteria:
  - { id: short, dimension: all, title: Shorten it, why: Cost., severity: error, cost: 1,
      detector: description-length, options: { max: 20 } }`;
    expect(await score(yaml)).toMatchObject({ code: 1, card: { rubric: 'tiny', grade: 'Fail' } });
  });

  test('CRLF and a byte order mark are read', async () => {
    const { card } = await score('\uFEFFextends: recommended\r\nid: acme\r\n');
    expect(card.rubric).toBe('acme');
  });
});

describe('requirements', () => {
  const requiring = (base) =>
    `extends: ${base}\nthreshold: 30%\nrequire: { frontmatter: [license] }`;

  test.each(builtInRubricIds())('fail the gate under %s only while unmet', async (base) => {
    const [unmet, met] = [
      await score(requiring(base)),
      await score(requiring(base), { frontmatter: 'license: MIT' }),
    ];
    expect([unmet.code, met.code]).toEqual([1, 0]);
  });

  test('can be made milder', async () => {
    const yaml = `extends: recommended
require: { frontmatter: [license] }
criteria: { required-key: { severity: warning } }`;
    const { code, points } = await score(yaml);
    expect([code, points('loading')]).toEqual([0, 7]);
  });

  test.each([
    ['## 2. When To Use:\n\nAt month end.\n\n### Troubleshooting\n\nRerun it.', []],
    [
      '## When to use\n\n## Gotchas\n\nRound last.',
      ['The required section `When to use` is empty.'],
    ],
    [
      '## When to use\n\nAt month end.\n\n```\n## Gotchas\n```',
      ['There is no section titled `Gotchas` or `Troubleshooting`.'],
    ],
  ])('sections in %j', async (body, messages) => {
    const yaml =
      'extends: recommended\nrequire: { sections: [When to use, [Gotchas, Troubleshooting]] }';
    const { of } = await score(yaml, { body });
    expect(of('required-section').map(({ message }) => message)).toEqual(messages);
  });

  test.each([
    ['metadata: { owner: accounts }', []],
    ['metadata: { owner: false }', []],
    ['metadata: { owner: "" }', ['The required key `metadata.owner` is empty.']],
    ['metadata: accounts', ['The frontmatter has no `metadata.owner`.']],
  ])('keys in %j', async (frontmatter, messages) => {
    const yaml = 'extends: recommended\nrequire: { frontmatter: [metadata.owner] }';
    const { of } = await score(yaml, { frontmatter });
    expect(of('required-key').map(({ message }) => message)).toEqual(messages);
  });

  test.each([
    ['click here', 'Add the rows, then\nClick\nhere.', [7]],
    ['dress', 'Check the address and the padding.', []],
    ['(a+)+$', 'Match aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa! with\n`(a+)+$`.', [7]],
    ['v1.x', 'Use v1-x.', []],
    ["don't", 'Don’t round.', [6]],
    ['白名单', '先检查白名单再汇总。', [6]],
    ['reconcile', 'Add the rows.', [3]],
  ])('the phrase %j in %j', async (phrase, body, lines) => {
    const yaml = `extends: recommended\nforbid: { phrases: [${JSON.stringify(phrase)}] }`;
    expect((await score(yaml, { body })).of('forbidden-phrase').map(({ line }) => line)).toEqual(
      lines,
    );
  });

  test('a replacement is offered as a fix, literally', async () => {
    const yaml =
      'extends: recommended\nforbid: { phrases: [{ phrase: whitelist, use: allow$&list, why: House style. }] }';
    const { of } = await score(yaml, { body: 'Whitelist `ACME`, and read the whitelist.' });
    expect(of('forbidden-phrase')).toMatchObject([
      {
        message: '`Whitelist` is not allowed. Write `allow$&list` instead. House style.',
        fix: { text: 'Allow$&list `ACME`, and read the allow$&list.', safe: false },
      },
    ]);
  });

  test('are reported in Chinese under a rubric that has it', async () => {
    const yaml = 'extends: evaluating-skills\nrequire: { sections: [示例] }';
    const { stdout } = await run(yaml, {}, ['--format', 'markdown', '--lang', 'zh']);
    expect(stdout).toContain('缺少 `示例` 一节');
  });
});

describe('a faulty file is refused by its name, line and key', () => {
  const BASE = 'extends: recommended\n';

  test.each([
    ['', 'team.yml:1: extends: is required'],
    ['- recommended', 'team.yml:1: expected object'],
    ['extends: [', 'team.yml:1: not valid YAML'],
    [
      'extends: recomended',
      'team.yml:1: extends: there is no built-in rubric "recomended"; did you mean "recommended"?',
    ],
    [`${BASE}version: 2`, 'team.yml:2: version: 2 is not accepted; use 1'],
    [`${BASE}id: recommended`, 'team.yml:2: id: "recommended" is a built-in rubric'],
    [`${BASE}requires: {}`, 'team.yml:2: requires: unknown key; did you mean "require"?'],
    [`${BASE}threshold: Good`, 'team.yml:2: threshold: "Good" is not a grade'],
    [
      `${BASE}dimensions:\n  safty: 30`,
      'team.yml:3: dimensions.safty: there is no dimension "safty"; did you mean "safety"?',
    ],
    [`${BASE}dimensions:\n  safety: -1`, 'team.yml:3: dimensions.safety: '],
    [
      `${BASE}drop:\n  - repetition\n  - repetitoin`,
      'team.yml:4: drop[1]: there is no criterion "repetitoin"',
    ],
    [
      `${BASE}drop: [repetition]\ncriteria:\n  repetition: { cost: 1 }`,
      'team.yml:4: criteria.repetition: is also under "drop"',
    ],
    [
      `${BASE}criteria:\n  repetition:\n    dimension: nowhere`,
      'team.yml:4: criteria.repetition.dimension: there is no dimension',
    ],
    [
      `${BASE}criteria:\n  body-size:\n    options:\n      maxLine: 3`,
      'team.yml:5: criteria.body-size.options.maxLine: unknown key; did you mean "maxLines"?',
    ],
    [
      `${BASE}criteria:\n  unguarded-destruction:\n    options:\n      commands:\n        - rm\n        - (drop`,
      'team.yml:7: criteria.unguarded-destruction.options.commands[1]: not a valid regular expression: unterminated group',
    ],
    [
      `${BASE}criteria:\n  unrestricted-tools:\n    options:\n      tools: '*'`,
      'team.yml:5: criteria.unrestricted-tools.options.tools: not a valid regular expression: nothing to repeat',
    ],
    [`${BASE}forbid:\n  phrases:\n    - ' '`, 'team.yml:4: forbid.phrases[0]: must not be empty'],
    [`${BASE}require:\n  sections: Gotchas`, 'team.yml:3: require.sections: expected array'],
    [
      `${BASE}require: { frontmatter: [a] }\ndimensions:\n  loading: 0`,
      'team.yml:4: dimensions.loading: "required-key" is charged here',
    ],
    [
      `${BASE}add:\n  - { id: repetition, dimension: context, title: a, why: b, severity: info, question: c }`,
      'team.yml:3: add[0].id: "repetition" is used twice',
    ],
    [
      'extends: skill-reviewer\ndimensions: { structure: 0, content: 0, disclosure: 0, files: 0, practices: 0, tokens: 0 }',
      'team.yml:2: dimensions: leaves nothing to score',
    ],
  ])('%j', async (yaml, message) => {
    const { code, stdout, stderr } = await run(yaml);
    expect([code, stdout, stderr]).toEqual([2, '', expect.stringContaining(message)]);
  });

  test('two rubrics with one id', async () => {
    const cwd = folderWith({ 'a/team.yml': BASE, 'b/team.yml': BASE });
    const { code, stderr } = await runCli(['score', '--rubric', 'a/team.yml,b/team.yml'], { cwd });
    expect([code, stderr]).toEqual([2, expect.stringContaining('have the same id "team"')]);
  });
});

describe('the published files', () => {
  const shipped = readdirSync('examples/rubrics').map((name) =>
    readFileSync(`examples/rubrics/${name}`, 'utf8'),
  );
  const documented = readFileSync('docs/custom-rubrics.md', 'utf8').match(
    /(?<=```yaml\n)(?:#.*\n)?(?:version|extends):[^`]+/g,
  );

  test.each([...shipped, ...documented].map((yaml) => [yaml]))(
    'load and score: %#',
    async (yaml) => {
      expect((await score(yaml)).card.assessed).toBeGreaterThan(0);
    },
  );
});
