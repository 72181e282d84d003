import { findingsOf, reviewFiles, skillText } from '../../../support/skills.js';

const SUMMARY = 'Totals the line items of supplier invoices in CSV exports.';
const UPLOADS = ['claude-ai', 'claude-api'];
const STEPS = '## Steps\n\n1. Run `csvstat --sum invoice.csv`.\n';

async function rulesOf(files, settings) {
  const { skills } = await reviewFiles(files, settings);
  return skills.flatMap(({ scorecards }) => scorecards[0].findings.map(({ rule }) => rule));
}

test.each([`# Totals\n\n${SUMMARY}`, `# Totals\n\n## Overview\n\n${SUMMARY}`])(
  'missing frontmatter is drafted from the opening: %j',
  async (opening) => {
    const [{ fix }] = await findingsOf('frontmatter-fences', { file: `${opening}\n\n${STEPS}` });
    const text = `---\nname: invoice-totals\ndescription: ${SUMMARY}\n---\n\n# Totals`;
    expect(fix).toEqual({ line: 1, endLine: 1, text, safe: false });
  },
);

test.each([
  'You are an expert in the totals of supplier invoices.',
  'Version: 2 of the 3 planned so far',
])('nothing is drafted from: %s', async (opening) => {
  const [{ fix }] = await findingsOf('frontmatter-fences', {
    file: `# Totals\n\n${opening}\n\n${STEPS}`,
  });
  expect(fix).toBeUndefined();
});

test('a missing description is drafted from the opening', async () => {
  const file = `---\nname: invoice-totals\n---\n\n# Totals\n\n${SUMMARY}\n\n${STEPS}`;
  const [{ fix }] = await findingsOf('description-present', { file });
  expect(fix).toMatchObject({ line: 3, text: `description: ${SUMMARY}\n---`, safe: false });
});

test("a tag in the description of a project's own skill matters only for an upload", async () => {
  const example = { description: 'Totals <file>. Use when adding up an invoice.' };
  const inProject = { ...example, path: '.claude/skills/invoice-totals/SKILL.md' };
  expect(await findingsOf('description-tags', example)).toHaveLength(1);
  expect(await findingsOf('description-tags', inProject)).toEqual([]);
  expect(
    await findingsOf('description-tags', { ...inProject, agents: ['claude-ai'] }),
  ).toHaveLength(1);
});

test('a prefix on five names is a scheme, and any other mismatch is still a warning', async () => {
  const named = (folder, name) => [`skills/${folder}/SKILL.md`, skillText({ name })];
  const scheme = ['rates', 'refunds', 'returns', 'totals', 'taxes'].map((each) =>
    named(each, `acme-${each}`),
  );
  const count = async (entries) =>
    (await rulesOf(Object.fromEntries(entries))).filter((rule) => rule === 'name-folder').length;
  expect(await count(scheme)).toBe(0);
  expect(await count(scheme.slice(1))).toBe(4);
  expect(await count([...scheme, named('ledger', 'books')])).toBe(1);
});

test('namesakes in two plugins are invoked under their own prefixes', async () => {
  const description = 'Prints posters on letterhead. Use when a customer wants a paper copy.';
  const files = {
    'a/skills/invoice-totals/SKILL.md': skillText(),
    'b/skills/invoice-totals/SKILL.md': skillText({ description }),
  };
  expect(await rulesOf(files)).toContain('name-duplicate');
  const manifest = { 'a/.claude-plugin/plugin.json': '{ "name": "a" }' };
  expect(await rulesOf({ ...files, ...manifest })).not.toContain('name-duplicate');
});

test("a SKILL.md in a program's tests is a sample", async () => {
  const files = { 'tools/check/tests/bad/SKILL.md': '# No frontmatter\n' };
  expect((await reviewFiles(files)).skills).toHaveLength(1);
  expect((await reviewFiles({ ...files, 'tools/check/index.js': '' })).skills).toEqual([]);
});

test('a comment that names its source file is no order to the system', async () => {
  const body = `<!-- system: docs/system.md, merged by a generator -->\n\n${STEPS}`;
  expect(await findingsOf('comment-instructions', { body })).toEqual([]);
});

const inFolder = (folder, example) => ({ ...example, path: `${folder}/invoice-totals/SKILL.md` });
const NAMELESS = { file: skillText().replace(/name: .*\n/, '') };
const withLength = (length) => ({ description: `${SUMMARY} Use when ${'a'.repeat(length)}` });

test.each([
  ['name-present', '.claude/skills', NAMELESS, undefined],
  ['name-present', 'app/.codex/skills', NAMELESS, undefined],
  ['name-present', '.cursor/skills', NAMELESS, ['cursor']],
  ['name-present', '.agents/skills', NAMELESS, ['cursor', 'gemini-cli', 'hermes', 'opencode']],
  ['name-present', '.claude/skills', { ...NAMELESS, agents: ['cursor'] }, ['cursor']],
  ['name-folder', '.claude/skills', { name: 'totals' }, undefined],
  ['name-format', '.agents/skills', { name: 'Totals' }, undefined],
  ['name-format', 'skills', { name: 'Totals', frontmatter: 'context: fork' }, undefined],
  ['name-format', 'skills', { name: 'Totals', frontmatter: 'author: Ledger' }, UPLOADS],
  ['description-length', '.claude/skills', withLength(1100), undefined],
  ['description-length', '.github/skills', withLength(1100), ['copilot']],
  ['agent-demands', '.claude/skills', withLength(1600), ['claude-code']],
  ['frontmatter-yaml', '.claude/skills', { description: 'Totals: all' }, ['claude-code']],
  ['value-type', 'skills', { frontmatter: 'argument-hint: [file]' }, undefined],
  ['value-type', '.github/skills', { frontmatter: 'argument-hint: [file]' }, ['copilot']],
])('%s in %s concerns only agents that may load the skill (%#)', async (...row) => {
  const [rule, folder, example, agents] = row;
  const findings = await findingsOf(rule, inFolder(folder, example));
  expect(findings.map((each) => each.agents)).toEqual(agents ? [agents] : []);
});

test.each([
  ['books/skills', ['.claude-plugin'], []],
  ['books/skills', ['.claude-plugin', '.cursor-plugin'], [['cursor']]],
  ['skills', ['.claude-plugin'], [['cursor', 'gemini-cli', 'hermes', 'opencode']]],
])('a nameless skill in %s, beside %j', async (folder, manifests, agents) => {
  const files = Object.fromEntries(
    manifests.map((each) => [`../../${each}/plugin.json`, '{ "name": "books" }']),
  );
  const findings = await findingsOf('name-present', inFolder(folder, { ...NAMELESS, files }));
  expect(findings.map((each) => each.agents)).toEqual(agents);
});

describe('in a plugin for Claude Code alone', () => {
  const long =
    `${SUMMARY} ${'Use when the user asks for the sum of an export. '.repeat(22)}`.trim();
  const reviewed = async (fields, settings) => {
    const files = {
      'books/.claude-plugin/plugin.json': '{ "name": "books" }',
      'books/skills/invoice-totals/SKILL.md': skillText(fields),
    };
    const [{ loadErrors, scorecards }] = (await reviewFiles(files, settings)).skills;
    const found = scorecards[0].findings.filter(({ dimension }) => dimension === 'loading');
    return [loadErrors.length, found.map(({ severity, rule }) => `${severity} ${rule}`)];
  };

  test('a breach that only other agents mind is a warning', async () => {
    expect(await reviewed({ description: long })).toEqual([
      0,
      ['warning plugin-description-length'],
    ]);
    expect(await reviewed({ name: 'sums' })).toEqual([0, ['warning name-folder']]);
  });

  test('the `agents` setting decides instead', async () => {
    expect(await reviewed({ description: long }, { agents: 'claude-code' })).toEqual([0, []]);
    expect(await reviewed({ description: long }, { agents: 'copilot' })).toEqual([
      1,
      ['error description-length'],
    ]);
  });
});
