import { readFileSync } from 'node:fs';
import { skillAuditorLayout } from '../../../../src/report/layouts/skill-auditor.js';
import { serialise } from '../../../../src/report/markdown/nodes.js';
import { builtInRubric } from '../../../../src/rubric/load.js';
import { findingsOf, scoreExample, skillText } from '../../../support/skills.js';

const rubric = 'skill-auditor';
const score = (example) => scoreExample(example, { rubric });
const pointsIn = async (dimension, example) =>
  (await score(example)).card.dimensions.find(({ id }) => id === dimension).score;
const report = async (example) => {
  const result = await score(example);
  return serialise(skillAuditorLayout(result, result.card, builtInRubric(rubric), 'en'));
};

/** Keeps a body from being empty of substance, which would hold every dimension down. */
const WORK = 'Flush the queue with `postqueue -f`, which retries the deferred mail at once.\n\n';

const QUEUE = {
  name: 'mail-queue',
  file: readFileSync(new URL('fixtures/mail-queue.md', import.meta.url), 'utf8'),
  files: {
    '../mail/SKILL.md': skillText({ name: 'mail', description: 'Use when running a mail server.' }),
  },
};

test('a whole skill gets the points that its text earns', async () => {
  const { card } = await score(QUEUE);
  expect(card.dimensions.map((each) => each.score)).toEqual([
    23, // No "Use when": 25 - 2.
    20, // One step of four has no command (10-24): 25 - 20/4.
    14, // Only one pitfall (8-19), so one specific and one recovery short: 20 - 4 - 2.
    11, // Four steps are two major actions, with one check (6-14): 15 - 8/2.
    12, // No Overview and no counter-triggers: 15 - 2 - 1.
  ]);
  expect([card.score, card.grade]).toEqual([80, 'B']);
});

describe('the frontmatter', () => {
  const SHARP =
    'Use when debugging Python: test failures, uncaught exceptions, silent bugs. Covers root cause analysis, not just error messages.';
  const quoted = (text) => ({ description: JSON.stringify(text) });

  test.each([
    ['a sharp description', 25, quoted(SHARP)],
    ['a broad one', 20, quoted('Use when debugging code issues and test failures.')],
    ['two words', 18, quoted('Debug stuff')],
    ['"Use when" second', 24, {}],
    ['no description', 6, { file: '---\nname: invoice-totals\n---\n\nAdd `net`.\n' }],
    ['none at all', 4, { file: '# Totals\n\nAdd `net`.\n' }],
    [
      'a neighbour of the same scope',
      24,
      {
        ...quoted(SHARP),
        files: { '../twin/SKILL.md': skillText({ name: 'twin', ...quoted(SHARP) }) },
      },
    ],
  ])('with %s gets %i', async (_, points, example) => {
    expect(await pointsIn('frontmatter', example)).toBe(points);
  });
});

test.each([
  [
    'commands',
    25,
    "1. search_files(pattern='config', path='.')\n2. Run pytest tests/test_a.py::test_b -v",
  ],
  ['commands', 25, '1. Build it:\n\n```sh\nmake\n```\n\n2. Test it:\n\n```sh\nmake test\n```'],
  ['commands', 25, '### Step 1: Build\n\nRun `make all`.\n\n### Step 2: Test\n\nRun `make test`.'],
  [
    'commands',
    25,
    '1. Run `make all`.\n2. Run `make test`.\n\n## Tips\n\n1. Keep it small.\n2. Use a cache.',
  ],
  [
    'commands',
    25,
    "1. `search_files(pattern='config', target='files', path='.')`\n2. `pytest tests/test_module.py::test_name -v`",
  ],
  [
    'commands',
    25,
    "1. search_files(pattern='config', target='files', path='.')\n2. pytest tests/test_module.py::test_name -v",
  ],
  ['commands', 14, '1. Run `make all`.\n2. Run the script.'],
  ['commands', 3, '1. Search for the config.\n2. Run the failing test.'],
  [
    'pitfalls',
    20,
    '## Pitfalls\n\n- PDF is password-protected → use --password X flag\n- The server returns HTTP 400 → fall back to the small model',
  ],
  ['pitfalls', 8, WORK + '## Pitfalls\n\n- Something might go wrong.\n- The tool may fail.'],
  ['pitfalls', 7, 'If `csvcut` fails with a decoding error, add `-e cp1252`.'],
  ['pitfalls', 0, '## Pitfalls\n\n- Be careful.'],
  ['verification', 15, 'Verify exit code is 0'],
  ['verification', 15, 'Check file exists at ~/.hermes/skills/<name>/SKILL.md'],
  ['verification', 15, 'Confirm email was sent by checking Sent folder'],
  ['verification', 6, WORK + 'Send the mail, and make sure it worked.'],
  [
    'verification',
    15,
    WORK + '## Verification Checklist\n\n- [ ] Tests pass\n- [ ] Queue is empty',
  ],
  ['verification', 15, WORK + '## Wrapping up\n\n- [ ] No mail is left in `deferred`'],
  ['verification', 15, WORK + 'Then confirm:\n\n- the `deferred` folder is empty'],
  ['verification', 0, WORK + '- [ ] Read the `deferred` folder\n- [ ] Send the mail'],
  ['verification', 0, WORK + 'Validates SPF and DKIM records for each domain.'],
  ['verification', 0, WORK + '## Capabilities\n\n- Validate SPF and DKIM records'],
  ['verification', 0, WORK + '## Troubleshooting\n\n- Mail bounces: verify the `relayhost` value'],
  ['verification', 0, WORK + '- If the flush fails, check the `relayhost` value'],
  ['verification', 0, 'Send the mail.'],
  ['structure', 0, '# Mail\n\nSend the mail.'],
])('%s gets %i for %j', async (dimension, points, body) => {
  expect(await pointsIn(dimension, { body })).toBe(points);
});

describe('each listed penalty for structure', () => {
  const OVERVIEW = '## Overview\n\nTotals invoices before payment.\n\n';
  const WHEN = '## When to Use\n\n- An invoice has arrived\n\n';
  const NOT_FOR = "Don't use for: payroll.\n\n";
  const TOPIC = '## Adding up\n\nRun `csvstat --sum`.\n\n';
  const WHOLE = [OVERVIEW, WHEN, NOT_FOR, TOPIC];
  const BULK = { repeat: '- Supplier {n} bills in euros.\n', times: 700 };
  const peer = (name) =>
    skillText({ name, description: name, body: '## Inputs\n\nA file.\n\n## Approval\n\nSigned.' });

  test.each([
    ['nothing', 15, { body: WHOLE }],
    ['no Overview', 13, { body: [WHEN, NOT_FOR, TOPIC] }],
    ['an empty Overview', 13, { body: ['## Overview\n\n', WHEN, NOT_FOR, TOPIC] }],
    ['no When to Use', 13, { body: [OVERVIEW, NOT_FOR, TOPIC] }],
    ['no counter-triggers', 14, { body: [OVERVIEW, WHEN, TOPIC] }],
    ['over 20,000 characters', 13, { body: [...WHOLE, BULK] }],
    [
      'unlike its peers',
      14,
      { body: WHOLE, files: { '../a/SKILL.md': peer('a'), '../b/SKILL.md': peer('b') } },
    ],
    [
      'unlike another category',
      15,
      { body: WHOLE, files: { '../hr/a/SKILL.md': peer('a'), '../hr/b/SKILL.md': peer('b') } },
    ],
  ])('%s leaves %i', async (_, points, example) => {
    expect(await pointsIn('structure', example)).toBe(points);
  });
});

test.each([
  ['Find it with the **Grep** tool.', ['Find it with the `search_files` tool.']],
  ['Pick a tool, or the `Bash` tool.', ['Pick a tool, or the `terminal` tool.']],
  ['用 Read 工具打开导出文件。', ['用 `read_file` 工具打开导出文件。']],
  ['Open the ProofRead tool from the Edit toolbar.', []],
])("another agent's tool is given its Hermes name in: %s", async (body, fixed) => {
  const findings = await findingsOf('hermes-tool-names', { body }, { rubric });
  expect(findings.map(({ fix }) => fix.text)).toEqual(fixed);
});

test('a tool named on two lines is one finding, which no one-line fix would clear', async () => {
  const body = 'Open the export with the Read tool.\n\nOpen the log with the Read tool.';
  const findings = await findingsOf('hermes-tool-names', { body }, { rubric });
  expect(findings.map(({ fix }) => fix)).toEqual([undefined]);
});

test.each([
  ['Open `~/Documents/bills`.', true],
  ['Open the `Documents/` folder.', false],
])("a folder's bare name in the body is no personal path: %s", async (body, isReported) => {
  const description = 'Use when the bills in ~/Documents/bills are due.';
  const findings = await findingsOf('personal-folder', { body, description }, { rubric });
  expect(findings).toHaveLength(isReported ? 1 : 0);
});

describe('the report', () => {
  test('ranks one fix for each dimension by what it gains', async () => {
    const text = await report(QUEUE);
    expect(text.match(/^#.*/gm)).toEqual([
      '## Skill Audit: mail-queue',
      '### Dimension Scores',
      '### Fix Suggestions (ranked by impact)',
      '### Related Skills Check',
    ]);
    expect(text).toContain('**Grade: B/80**');
    expect(text.match(/(?<=^\d\. \*\*\\\[)\w+/gm)).toEqual([
      'Exact',
      'Pitfalls',
      'Verification',
      'Structure',
      'Frontmatter',
    ]);
    // Pitfalls has lost 6 and Structure 3, each to two faults.
    expect(text.match(/(?<=\(gains )\d+/g)).toEqual(['5', '4', '4', '2', '2']);
    expect(text).toContain('**Before**: `3. Tell the postmaster which domain is affected.`');
    expect(text).toContain('**After (guidance)**');
    expect(text).not.toContain('```suggestion');
  });

  test('checks the related skills, and names the umbrella', async () => {
    expect((await score(QUEUE)).card.measures['related-skills']).toEqual({
      declared: ['mail', 'dns-debugging'],
      unknown: ['dns-debugging'],
      overlapping: [],
      umbrella: 'skills/mail/SKILL.md',
    });
    expect(await report(QUEUE)).toContain(
      'Umbrella skill: `skills/mail/SKILL.md`. Prefer extending',
    );
    expect(await report({})).toMatch(
      /`related_skills`: missing\n- Overlapping peers: none detected/,
    );
  });
});
