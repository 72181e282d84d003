import { memorySource } from '../../../../src/source/tree.js';
import { findingsOfChange, fixed, json, skill } from '../../../support/repository.js';
import { reviewFiles } from '../../../support/skills.js';

const PLUGIN = '.claude-plugin/plugin.json';
const MARKETPLACE = '.claude-plugin/marketplace.json';
const findingsIn = async (files, settings) => (await reviewFiles(files, settings)).findings;

test.each([
  ['{\n  "name": "a",\n}\n', 2, 'Remove the comma'],
  ['\uFEFF{\r\n  "name": "a"\r\n  "version": "1"\r\n}\r\n', 2, 'A comma is missing'],
  ['{\n  // Ours\n  "name": "a"\n}\n', 2, 'no comments'],
  ['{\n  “name”: "a"\n}\n', 2, 'straight double quotes'],
  ['{\n  "name": "a"\n', 2, 'closing `}`'],
  ['{\n<<<<<<< ours\n', 2, 'merge conflict'],
  ['', 1, 'It is empty'],
  ['```json\n{}\n```\n', 1, 'code fence'],
  ['{\n"name":\u00A0"a"\n}', 2, 'no-break space'],
])('%j does not parse at line %i', async (text, line, advice) => {
  expect(await findingsIn({ [PLUGIN]: text })).toMatchObject([
    { rule: 'manifest-syntax', path: PLUGIN, line, message: expect.stringContaining(advice) },
  ]);
});

test('endless nesting is a finding', async () => {
  expect(await findingsIn({ [PLUGIN]: '['.repeat(200_000) })).toMatchObject([{ line: 1 }]);
});

test.each([
  ['the root', { plugins: [{ source: './', commands: './plugins/a/commands/' }] }, []],
  ['a plugin', { plugins: [{ source: './plugins/a', commands: ['./commands'] }] }, []],
  ['a plugin root', { metadata: { pluginRoot: './plugins' }, plugins: [{ source: 'a' }] }, []],
  ['a remote plugin', { plugins: [{ source: { source: 'github' }, skills: ['./x'] }] }, []],
  ['an address', { plugins: [{ source: './', mcpServers: 'https://a.test/b.mcpb' }] }, []],
  ['inline settings', { plugins: [{ source: './', hooks: { Stop: [] } }] }, []],
  ['odd values', { plugins: [null, 'a', { source: 3 }] }, []],
  ['a missing plugin once', { plugins: [{ source: './b', skills: ['./x'] }] }, ['./b']],
  ['a missing part', { plugins: [{ source: './plugins/a', agents: './x.md' }] }, ['./x.md']],
  ['the wrong case', { plugins: [{ source: './plugins/A' }] }, ['./plugins/A']],
])('a marketplace that names %s', async (_, manifest, missing) => {
  const files = { [MARKETPLACE]: json(manifest), 'plugins/a/commands/sum.md': 'Add up.' };
  const found = await findingsIn(files, { rules: { 'manifest-field': 'off' } });
  expect(found.map(({ evidence }) => evidence)).toEqual(missing);
});

const dead = { [PLUGIN]: json({ name: 'a', commands: ['./gone.md'] }) };

describe('settings', () => {
  test.each([
    [{}, false, ['error']],
    [{ rubric: 'skill-judge' }, false, ['error']],
    [{ include: 'skills' }, false, ['error']],
    [{ gate: 'off' }, true, ['error']],
    [{ rules: { 'manifest-path': 'warning' } }, true, ['warning']],
    [{ rules: { 'manifest-path': 'off' } }, true, []],
    [{ exclude: '.claude-plugin' }, true, []],
  ])('%j', async (settings, passed, severities) => {
    const report = await reviewFiles(dead, settings);
    expect([report.passed, report.findings.map((each) => each.severity)]).toEqual([
      passed,
      severities,
    ]);
  });

  test('a waiver', async () => {
    const waivers = [{ path: PLUGIN, rule: 'manifest-path', reason: 'Built at release.' }];
    expect(await reviewFiles(dead, { waivers })).toMatchObject({
      passed: true,
      findings: [],
      waived: [{ reason: 'Built at release.' }],
    });
  });

  test('a fixture is left alone', async () => {
    expect(await findingsIn({ [`test/fixtures/a/${PLUGIN}`]: '{' })).toEqual([]);
  });
});

describe('against a base', () => {
  const edited = { [PLUGIN]: json({ name: 'a', version: '2', commands: ['./gone.md'] }) };
  const edit = { path: PLUGIN, status: 'modified' };
  const removal = (path) => ({ path, status: 'removed' });

  test.each([
    ['threshold', dead, edited, edit, false, ['existing']],
    ['regressions', dead, edited, edit, true, ['existing']],
    ['regressions', { ...dead, 'gone.md': 'A' }, dead, removal('gone.md'), false, ['new']],
    ['threshold', { ...dead, 'other.md': 'A' }, dead, removal('other.md'), true, []],
  ])('%s, case %#', async (gate, before, after, change, passed, statuses) => {
    const base = { changes: [change], open: () => memorySource(before) };
    const report = await reviewFiles(after, { gate }, { base });
    expect([report.passed, report.findings.map(({ status }) => status)]).toEqual([
      passed,
      statuses,
    ]);
  });
});

const HOOKS = 'hooks/hooks.json';
const CODEX = 'skills/totals/agents/openai.yaml';
const plugin = (fields = {}) => ({ [PLUGIN]: json({ name: 'ledger', ...fields }) });
const market = (...plugins) => ({
  [MARKETPLACE]: json({ name: 'books', owner: { name: 'Accounts' }, plugins }),
});
const hooks = (value) => ({ ...plugin(), [HOOKS]: json(value) });
const running = (command) =>
  hooks({ hooks: { Stop: [{ hooks: [{ type: 'command', command }] }] } });
const codex = (text) => ({ ...skill('totals'), [CODEX]: text });
const entry = { name: 'ledger', source: './' };

test.each([
  [{ [PLUGIN]: '[]' }, 'manifest-field', 'must be an object, not a list'],
  [{ [PLUGIN]: '{}' }, 'manifest-field', 'has no `name`'],
  [plugin({ skills: '../skills' }), 'manifest-field', 'has `..`'],
  [{ [`a/${PLUGIN}`]: json({ name: 'a', skills: '../gone' }) }, 'manifest-field', 'has `..`'],
  [market({ name: 'a', source: '/a' }), 'manifest-field', 'is absolute'],
  [plugin({ name: '' }), 'manifest-field', '`name` is empty'],
  [plugin({ name: 'My Ledger' }), 'manifest-field', 'has a space'],
  [plugin({ version: null }), 'manifest-field', '`version` must be text'],
  [plugin({ skills: [{}, {}] }), 'manifest-field', 'An item of `skills` must be text'],
  [{ ...plugin({ agents: './agents' }), 'agents/a.md': 'A' }, 'manifest-field', 'only `.md` files'],
  [{ [MARKETPLACE]: json({ name: 'a', plugins: [] }) }, 'manifest-field', 'has no `owner`'],
  [market({ name: 'ledger' }), 'manifest-field', 'The plugin `ledger` has no `source`'],
  [market({ name: 'a', source: { source: 'github' } }), 'manifest-field', 'has no `repo`'],
  [market(entry, entry), 'manifest-field', 'listed already, on line 8'],
  [{ ...plugin(), [HOOKS]: '{' }, 'manifest-syntax', '`hooks.json` is not valid JSON'],
  [hooks({ Stop: [] }), 'manifest-field', 'has no `hooks`'],
  [hooks({ hooks: [] }), 'manifest-field', '`hooks` must be an object'],
  [hooks({ hooks: { Stop: [{ command: 'date' }] } }), 'manifest-field', '`Stop` has no `hooks`'],
  [running(undefined), 'manifest-field', 'has no `command`'],
  [running('sh "$CLAUDE_PLUGIN_ROOT"/a.sh || true'), 'manifest-asset', '`a.sh`, which does not'],
  [codex('interface:\n  default_prompt: Use it: now\n'), 'manifest-syntax', 'in quotes'],
  [codex('- a\n'), 'manifest-field', 'must be an object'],
  [codex('interface:\n  icon_small: ./assets/a.png\n'), 'manifest-asset', 'does not exist'],
  [codex('interface:\n  icon_small: SKILL.md\n'), 'manifest-asset', 'outside `assets/`'],
  [{ ...plugin(), ...market({ ...entry, name: 'sums' }) }, 'manifest-mismatch', '`sums` here'],
  [
    {
      ...market({ name: 'a', source: './p/a' }),
      'p/a/x.md': 'A',
      [`p/b/${PLUGIN}`]: '{"name":"b"}',
    },
    'manifest-omission',
    '`./p/b`',
  ],
  [
    { ...market({ ...entry, skills: ['./skills/a'] }), ...plugin(), ...skill('a'), ...skill('b') },
    'manifest-omission',
    '`./skills/b`',
  ],
])('fault %#', async (files, rule, words) => {
  expect(await findingsIn(files)).toMatchObject([
    { rule, message: expect.stringContaining(words) },
  ]);
});

test.each([
  ['unknown keys', plugin({ homepage: '', colour: 3, hooks: {} })],
  ['hooks outside a plugin', { [HOOKS]: '[' }],
  [
    "Cursor's hooks",
    { '.cursor-plugin/plugin.json': '{}', [HOOKS]: json({ hooks: { stop: [{}] } }) },
  ],
  ['an event that may be new', hooks({ hooks: { MoonRise: 1 } })],
  ['a guarded script', running('[ -f ${CLAUDE_PLUGIN_ROOT}/a.sh ] && date')],
  ['a built script', running('node ${CLAUDE_PLUGIN_ROOT}/dist/a.js')],
  ['a path with a variable', running('sh ${CLAUDE_PLUGIN_ROOT}/bin/run-$OS')],
  ['empty YAML', codex('# Nothing yet\n')],
  ['empty YAML keys', codex('interface:\npolicy:\n')],
  ['openai.yaml beside no skill', { 'src/agents/openai.yaml': 'a: b: c' }],
  [
    'a list that adds to skills/',
    { ...plugin({ skills: ['./skills/a'] }), ...skill('a'), ...skill('b') },
  ],
  ['two plugins of one folder', { ...plugin(), ...market(entry, { ...entry, name: 'sums' }) }],
  ['one version only', { ...plugin(), ...market({ ...entry, version: '1.0.0' }) }],
])('nothing is said of %s', async (_, files) => {
  expect(await findingsIn(files)).toEqual([]);
});

test.each([
  [
    { [PLUGIN]: '{\n"name": "a"\n"version": "1"\n}' },
    { [PLUGIN]: '{\n"name": "a",\n"version": "1"\n}' },
  ],
  [{ [PLUGIN]: '{ "Name": "a" }' }, { [PLUGIN]: '{ "name": "a" }' }],
  [
    { [PLUGIN]: '{ "name": "a", "version": 1.10 }' },
    { [PLUGIN]: '{ "name": "a", "version": "1.10" }' },
  ],
  [plugin({ repository: { url: 'https://a.test' } }), plugin({ repository: 'https://a.test' })],
  [{ ...skill('a'), ...plugin({ skills: 'skills/' }) }, plugin({ skills: './skills/' })],
  [{ ...hooks({ hooks: {} }), ...plugin({ hooks: `./${HOOKS}` }) }, plugin()],
  [
    codex('policy:\n  allow_implicit_invocation: "no"\n'),
    codex('policy:\n  allow_implicit_invocation: false\n'),
  ],
  [
    { ...running('sh ${CLAUDE_PLUGIN_ROOT}/a.sh'), 'bin/a.sh': '' },
    running('sh ${CLAUDE_PLUGIN_ROOT}/bin/a.sh'),
  ],
  [
    { ...plugin({ version: '1.9.0' }), ...market({ ...entry, version: '1.10.0' }) },
    plugin({ version: '1.10.0' }),
  ],
])('fix %#', async (files, wanted) => {
  const after = fixed(files, await findingsIn(files));
  expect(after).toEqual({ ...files, ...wanted });
  expect(await findingsIn(after)).toEqual([]);
});

describe('a change that moves a listed skill', () => {
  const listing = (...names) =>
    market({ ...entry, skills: names.map((name) => `./skills/${name}`) });
  const kept = { ...listing('sums', 'refunds'), ...skill('refunds'), ...skill('draft') };
  const before = { ...kept, ...skill('sums') };

  test.each([
    [
      'a rename',
      { 'skills/totals/SKILL.md': 'skills/sums/SKILL.md' },
      'renames to `./skills/totals`',
    ],
    ['a removal and an addition', {}, 'Did you mean `./skills/totals`?'],
  ])('as %s gets the new name', async (_, renames, words) => {
    const after = { ...kept, ...skill('totals') };
    const findings = await findingsOfChange(before, after, {}, renames);
    expect(findings).toMatchObject([{ status: 'new', message: expect.stringContaining(words) }]);
    expect(fixed(after, findings)).toMatchObject(listing('totals', 'refunds'));
  });

  test('out of the repository loses its entry, and no other skill takes its place', async () => {
    expect(fixed(kept, await findingsOfChange(before, kept))).toMatchObject(listing('refunds'));
  });
});

test('old findings do not hide a new one', async () => {
  const old = Array.from({ length: 150 }, (_, index) => `./old-${index}.md`);
  const [before, after] = [plugin({ commands: old }), plugin({ commands: [...old, './new.md'] })];
  expect((await findingsOfChange(before, after))[0]).toMatchObject({
    status: 'new',
    evidence: './new.md',
  });
});

test.each([
  ['tools', 1],
  ['.backups/2026-01-26', 0],
  ['tests/fixtures', 0],
])('a namesake of a missing plugin in %s gives %i suggestions', async (folder, count) => {
  const files = {
    ...market({ name: 'books', source: './plugins/books' }),
    [`${folder}/books/commands/total.md`]: 'Add them up.',
  };
  const findings = (await findingsIn(files)).filter(({ rule }) => rule === 'manifest-path');
  expect(findings).toHaveLength(1);
  expect(findings.filter(({ message }) => message.includes('Did you mean'))).toHaveLength(count);
});
