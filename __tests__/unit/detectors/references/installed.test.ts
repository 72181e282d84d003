import { fence, scoreExample, skillText } from '../../../support/skills.js';

const RULES = /^(?:missing-file|dead-|site-link|orphaned-)|-path$/;
const PLUGIN = { '../../.claude-plugin/plugin.json': '{ "name": "books" }' };
const SCRIPT = { 'scripts/total.py': 'print(0)' };
const OWN = 'skills/invoice-totals/scripts/total.py';
const CODE = ['yaml', 'toml', 'typescript'].map((each) => fence(each, '# Sample')).join('\n\n');

/** Each finding about a path, as its rule, then the text of its fix or that it is only a note. */
async function found(body, files = {}, path = undefined) {
  const { card } = await scoreExample({ body, files, ...(path && { path }) });
  return card.findings
    .filter(({ rule }) => RULES.test(rule))
    .map(({ rule, fix, severity }) =>
      fix ? `${rule}: ${fix.text}` : severity === 'info' ? `${rule} (note)` : rule,
    );
}

const inPage = (text, files = {}, path = undefined) =>
  found('Read `references/vat.md`.', { 'references/vat.md': text, ...files }, path);

describe("a command that works from the repository's root", () => {
  const run = fence('sh', `python ${OWN}`);

  test.each([
    ['no plugin', {}],
    ['a plugin for Codex too', { ...PLUGIN, '../../.codex-plugin/plugin.json': '{}' }],
  ])('gets no fix in %s, and is reported once', async (_, files) => {
    expect(await found(`${run}\n\n${run}`, { ...SCRIPT, ...files })).toEqual(['repository-path']);
  });

  test('gets no fix in a bundled page, where no variable is filled in', async () => {
    expect(await inPage(run, { ...SCRIPT, ...PLUGIN })).toEqual(['repository-path']);
  });

  test.each([
    `The sums are worked out in \`${OWN}\`.`,
    `From the repo root, run \`python ${OWN}\`.`,
    'Run `python scripts/validate_repo.py`.',
  ])('is left alone in: %s', async (body) => {
    const files = { ...SCRIPT, ...PLUGIN, '../../scripts/validate_repo.py': 'print(0)' };
    expect(await found(body, files)).toEqual([]);
  });

  test('is left alone in the prose of a bundled page', async () => {
    expect(await inPage(`- [ ] \`python ${OWN}\` passes.`, { ...SCRIPT, ...PLUGIN })).toEqual([]);
  });

  test('is right in a repository that agents work in', async () => {
    expect(await found(run, { ...SCRIPT, '../../AGENTS.md': 'Be brief.' })).toEqual([]);
  });

  test.each([
    ['skills/invoice-totals', 'repository-path'],
    [
      'books/skills/invoice-totals',
      'repository-path: `python ${CLAUDE_PLUGIN_ROOT}/scripts/sum.py`',
    ],
  ])("to the plugin's script, from %s, gives %s", async (folder, expected) => {
    const files = { ...PLUGIN, '../../scripts/sum.py': 'print(0)' };
    expect(await found('`python scripts/sum.py`', files, `${folder}/SKILL.md`)).toEqual([expected]);
  });
});

describe('a link that may be right once the skill is installed', () => {
  const path = 'agents/money/skills/invoice-totals/SKILL.md';

  test('gets no fix when the other skill is filed elsewhere', async () => {
    const files = { '../../../desk/skills/refunds/SKILL.md': skillText({ name: 'refunds' }) };
    expect(await found('See [it](../refunds/SKILL.md).', files, path)).toEqual(['dead-link']);
  });

  test('is nothing when a shared folder must be copied beside it', async () => {
    const files = { '../../../shared/tax/vat.md': '21' };
    expect(await found('See [it](../shared/tax/vat.md).', files, path)).toEqual([]);
  });
});

describe('a namesake', () => {
  const body = 'Read `guides/`, and [this](guides/ios/setup-steps.md).';

  test.each([
    ['guides/android', 'missing-file'],
    ['guides/ios-apps', `missing-file: ${body.replace('ios', 'ios-apps')}`],
  ])('in %s gives %s', async (folder, expected) => {
    expect(await found(body, { [`${folder}/setup-steps.md`]: 'Text' })).toEqual([expected]);
  });

  test('in a large skill must be above the page', async () => {
    const pages = Array.from({ length: 101 }, (_, index) => [`references/api/${index}.md`, 'Text']);
    const files = {
      ...Object.fromEntries(pages),
      'references/api/export.md': 'Text',
      'guides.md': 'Text',
    };
    const text = 'See `api/`.\n\n[Guides](./guides.md)\n\n[Export](./export.md)';
    const body = 'Read `references/`.';
    expect((await found(body, { ...files, 'references/vat.md': text })).sort()).toEqual([
      'dead-link',
      'dead-link: [Guides](../guides.md)',
    ]);
  });

  test('of an index needs more than one folder in common', async () => {
    const files = { '../poems/deep/rates/index.md': 'Rhymes' };
    expect(await found('See [rates](../rates/index.md).', files)).toEqual(['dead-link']);
  });
});

describe('a path that is not one of the skill', () => {
  test.each([
    [
      'short for one that the text gives',
      'Notes are in `work_log/reference/`.\n\nRead `reference/debts.md`.',
      {},
    ],
    [
      'short for one in the repository',
      'Read `reference/debts.md`.',
      { '../../work_log/reference/debts.md': 'None' },
    ],
    [
      'made from a template',
      'Run `node scripts/login.mjs`.',
      { 'templates/login.template.mjs': '' },
    ],
    ['a pattern', 'Read `references/partN.md` and `references/class-XX.md`.', {}],
    ['in a changelog', '## Changelog\n\n- 2.0: see `references/rates.md`', {}],
    ['a stand-in', 'Each has help: `python scripts/script_name.py --help`.', SCRIPT],
    ['part of a regular expression', 'Match [1-9](\\.\\d+)s in each row.', {}],
    [
      'among the sources of another code base',
      'Edit `trainer/data.py` and `trainer/loss.py`. Run `python scripts/fit.py`.',
      {},
    ],
    ['gone', 'It no longer ships a `scripts/setup.sh`.', {}],
    ['moved', '原 `references/rates.md` 已迁移到别处。', {}],
    ["the user's attachment", 'Summarise @minutes.md first.', {}],
    ['on a disk', 'See [it](/mnt/skills/user/refunds/SKILL.md).', {}],
  ])('is nothing when it is %s', async (_, body, files) => {
    expect(await found(body, files)).toEqual([]);
  });

  test('is a note among samples of code, unless the skill has scripts', async () => {
    const body = `${CODE}\n\n${fence('sh', './scripts/deploy.sh')}`;
    expect(await found(body)).toEqual(['unclear-path (note)']);
    expect(await found(body, SCRIPT)).toEqual(['missing-file']);
  });

  test('is a note in a skill about writing skills, unless it is run', async () => {
    const path = 'skills/skill-creator/SKILL.md';
    const listed = '- `references/forms.md` - Forms';
    expect(await found(listed, {}, path)).toEqual(['unclear-path (note)']);
    expect(await inPage(listed, {}, path)).toEqual([]);
    expect(await inPage(listed)).toEqual(['unresolved-path']);
    expect(await found('Run `python scripts/init.py`.', SCRIPT, path)).toEqual(['missing-file']);
  });

  test.each([
    fence('sh', 'python scripts/migrate.py'),
    '![](images/chart.png)',
    fence('sh', 'cp "$SKILL_DIR/index.md" docs/'),
    'See [training](../guides/training).',
    fence('sh', 'node <skill_dir>/scripts/trace.mjs'),
  ])('is nothing in a bundled page: %s', async (text) => {
    expect(
      await inPage(text, {
        ...SCRIPT,
        '../invoice-traces/SKILL.md': skillText({ name: 'invoice-traces' }),
        '../invoice-traces/scripts/trace.mjs': '',
      }),
    ).toEqual([]);
  });
});

test("a script by a path that starts with the skill's name is its own", async () => {
  expect(await found('Check: `python invoice-totals/checks/sum.py`')).toEqual(['unresolved-path']);
});

describe('an absent file in a list', () => {
  const files = { 'references/zz.txt': '21' };
  const entries = ['- `references/duty.md` - Duties', '- [Totals](./totals.md) - The sums'];
  const after = (lead) => entries.map((entry) => `${lead}\n\n${entry}`);

  test.each([
    ...after('Some day we may also have:'),
    ...after('**Files created:**'),
    ...after('后续可扩展：'),
  ])('is only a note while nothing shows that it is used: %j', async (body) => {
    expect(await found(body, files)).toEqual(['unclear-path (note)']);
  });

  test.each([
    ...after('For more detail:'),
    ...after('Read these first:'),
    ...after('## Resources'),
    '## Setup\n\n- For another name, change the first line in [the form](./form.md).',
    ...entries.map((entry) => `Pick one:\n\n- \`references/zz.txt\`\n${entry}`),
  ])('is an error when something does: %j', async (body) => {
    expect(await found(body, files)).toEqual(['missing-file']);
  });

  test('is not pointed at a namesake that is in no skill', async () => {
    const body = 'Work in `docs/ledger`.\n\nRead [the sums](./year-totals.md).';
    expect(await found(body, { '../../docs/ledger/year-totals.md': '1' })).toEqual([
      'missing-file',
    ]);
  });
});

test.each([
  ['Weigh what the user wrote at [the brief](../brief.md).', 'unclear-path (note)'],
  ['Read [the brief](../brief.md).', 'dead-link'],
  ['Make sure that [the sums](./sums.json) are valid.', 'unclear-path (note)'],
  ['Load [the sums](./sums.json).', 'missing-file'],
])('a link to data, or out of the skill, needs a verb: %s', async (body, expected) => {
  expect(await found(body)).toEqual([expected]);
});

describe('a page that no agent is sent to', () => {
  const DEAD = 'See [forms](FORMS.md) and [rates](#rates).';

  test('is only an orphan', async () => {
    expect(await found('Add up.', { 'references/vat.md': DEAD })).toEqual(['orphaned-reference']);
  });

  test('may be named by a README', async () => {
    const files = { 'README.md': `${DEAD} See pasted.md.`, 'docs/pasted.md': DEAD };
    expect(await found('Update the README.md.', files)).toEqual([]);
  });

  test('is checked when a reference leads to it too', async () => {
    const files = { 'README.md': 'See more.md.', 'references/more.md': DEAD };
    expect((await inPage('See more.md.', files)).sort()).toEqual(['dead-anchor', 'dead-link']);
  });

  test.each(['references/_archive/vat.md', 'references/index.md', 'commands/total.md'])(
    'is no orphan at %s',
    async (path) => {
      expect(await found('Add up.', { [path]: 'Text' })).toEqual([]);
    },
  );
});

test("a template's anchors are for its user to fill in", async () => {
  const files = { 'templates/plan.md': '[Stage N](#stage-n-title)\n\n## Stage title' };
  expect(await found('Copy `templates/plan.md`.', files)).toEqual([]);
});

test('each of the first three links from the root of a site is reported', async () => {
  const body = ['vat', 'duty', 'net', 'gross'].map((each) => `See [it](/docs/${each}).`).join('\n');
  expect(await found(body)).toEqual(['site-link', 'site-link', 'site-link']);
});

describe('a home folder', () => {
  const prose = 'The ledger is in `/Users/acct7/books`.';

  test.each([
    [prose, {}, ['personal-path (note)']],
    [prose, PLUGIN, ['personal-path']],
    [fence('sh', 'cd /Users/acct7/books'), {}, ['personal-path']],
    [fence('dockerfile', 'COPY books /home/ledger/books'), PLUGIN, ['personal-path (note)']],
    ['Astro keeps it at `/home/astro/.local/bin/ledger`.', PLUGIN, ['personal-path (note)']],
    ['Open `/home/acct7/Documents/books`.', PLUGIN, ['personal-path']],
    ['Open `/Users/myUserName/books`.', PLUGIN, []],
  ])('in %j', async (body, files, expected) => {
    expect(await found(body, files)).toEqual(expected);
  });
});

describe("a bare path to another skill's file", () => {
  const files = {
    ...SCRIPT,
    'references/zz.txt': '1',
    '../invoice-rules/SKILL.md': skillText({ name: 'invoice-rules' }),
    '../invoice-rules/references/vat-rates.md': '21',
    '../invoice-rules/scripts/rates.py': 'print(21)',
  };
  const named = 'Load `invoice-rules` too.\n\n## Steps\n\n';

  test.each([
    [`${named}Read \`references/vat-rates.md\`.`, []],
    [
      'Read `references/vat-rates.md`.',
      ['unresolved-path: Read `../invoice-rules/references/vat-rates.md`.'],
    ],
    [
      `${named}Run \`python scripts/rates.py\`.`,
      ['unresolved-path: Run `python ../invoice-rules/scripts/rates.py`.'],
    ],
    [
      `${named}Read [it](references/vat-rates.md).`,
      ['missing-file: Read [it](../invoice-rules/references/vat-rates.md).'],
    ],
  ])('is an error only as a link: %j', async (body, expected) => {
    expect(await found(body, files)).toEqual(expected);
  });
});

test.each([
  `Run \`python ${OWN}\` (from the repo root).`,
  'Paths start at the plugin root.\n\nRead `references/rules.md`.',
])('a path whose start the text gives is right: %j', async (body) => {
  expect(await found(body, { ...SCRIPT, ...PLUGIN, '../../references/rules.md': '1' })).toEqual([]);
});

test("a skill's own page is only spoken of in a bundled page", async () => {
  const text = 'Strip the suffix `/skills/invoice-totals/references/vat.md`.';
  expect(await inPage(text, PLUGIN)).toEqual([]);
});

test("an anchor that lacks only an emoji's hyphen is a note", async () => {
  const { card } = await scoreExample({
    body: '[A](#setup) [B](#rate)\n\n## Setup 🔧\n\n## Rates\n\n[C](#gone)',
  });
  const anchors = card.findings.filter(({ rule }) => rule === 'dead-anchor');
  expect(Object.fromEntries(anchors.map(({ evidence, severity }) => [evidence, severity]))).toEqual(
    {
      '#setup': 'info',
      '#rate': 'warning',
      '#gone': 'warning',
    },
  );
});

describe('a page that its skill does not name', () => {
  const page = { 'shared/rules.md': 'Round up.' };

  test('is no orphan when a sibling loads it', async () => {
    const body = 'Follow `.agents/skills/invoice-totals/shared/rules.md`.';
    expect(
      await found('Add up.', {
        ...page,
        '../refunds/SKILL.md': skillText({ name: 'refunds', body }),
      }),
    ).toEqual([]);
  });

  test("is a note when the plugin's commands may load it", async () => {
    const files = { ...page, ...PLUGIN };
    expect(await found('Add up.', files)).toEqual(['orphaned-reference']);
    expect(await found('Add up.', { ...files, '../../commands/sum.md': 'Sum.' })).toEqual([
      'orphaned-reference (note)',
    ]);
  });
});

test("a file that the skill caches, or sets up in the user's project, is not missing", async () => {
  const cache = 'Cache the rates to `${CLAUDE_SKILL_DIR}/data/seen.json` for the next run.';
  expect(await found(cache, { 'data/rates.json': '{}' })).toEqual([]);
  const check = 'Run `python scripts/count.py` on each chapter.';
  expect(await found(check, { ...SCRIPT, 'templates/scripts/count.py': 'print(0)' })).toEqual([]);
  expect(await found(check, { ...SCRIPT, 'lib/scripts/count.py': 'print(0)' })).toEqual([
    'missing-file: Run `python lib/scripts/count.py` on each chapter.',
  ]);
});

test('a copy in the test data is never the suggestion', async () => {
  const files = { ...SCRIPT, 'evals/fixtures/mail/scripts/count.py': 'print(0)' };
  expect(await found('Run `python scripts/count.py`.', files)).toEqual(['missing-file']);
});

test("a page may quote another skill's command", async () => {
  const command = 'Run `python ${CLAUDE_SKILL_DIR}/scripts/mail.py`.';
  const sibling = {
    '../mail/SKILL.md': skillText({ name: 'mail' }),
    '../mail/scripts/mail.py': '0',
  };
  expect(await inPage(command, { ...SCRIPT, ...sibling })).toEqual([]);
  expect(await inPage(command, SCRIPT)).toEqual(['dead-link']);
});
