import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { runBundledCli } from '../../support/bundled-cli.js';
import { folderWith, runCli, writeFiles } from '../../support/cli.js';
import { repositoryWith } from '../../support/git-repository.js';
import { broken, sound, textOf } from '../../support/github/skills.js';

const WORKFLOW = '.github/workflows/skills.yml';
const CONFIG = '.github/skill-scorecard.yml';
const read = (root, path) => readFileSync(join(root, path), 'utf8');

describe('init', () => {
  test("writes the example's workflow and a config that loads, and says what would block", () => {
    const root = repositoryWith({
      ...sound('totals'),
      ...broken('refunds'),
      '.claude-plugin/plugin.json': '{}',
      'skills/totals/agents/openai.yaml': '',
      'test/fixtures/a/.cursor-plugin/plugin.json': '{}',
    });
    const { code, stdout } = runBundledCli(join(root, 'skills'), 'init', '--owner', 'acme');
    const example = readFileSync(
      new URL('../../../examples/workflows/pull-request.yml', import.meta.url),
      'utf8',
    );
    expect(parse(read(root, WORKFLOW))).toEqual(parse(example.replaceAll('OWNER', 'acme')));
    expect(parse(read(root, CONFIG)).agents).toEqual(['claude-code', 'codex']);
    expect(code).toBe(0);
    expect(stdout).toMatch(/Would block today.*1 skill and 1 error.*refunds\/SKILL\.md.*Next:/s);
  });

  test('each commented key of the config loads once it is uncommented', async () => {
    const cwd = repositoryWith({ ...sound('totals'), 'README.md': 'totals' });
    await runCli(['init'], { cwd });
    writeFiles(cwd, { [CONFIG]: read(cwd, CONFIG).replace(/^# (?=[a-z-]+: )/gm, '') });
    expect(parse(read(cwd, CONFIG))).toMatchObject({ index: 'README.md', 'version-bump': true });
    expect((await runCli(['score', '--gate', 'off'], { cwd })).code).toBe(0);
  });

  test('overwrites nothing, and leaves the gate to a config that has one', async () => {
    const files = {
      [WORKFLOW]: 'name: Ours\n',
      '.github/skill-scorecard.yaml': 'gate: threshold\n',
    };
    const cwd = repositoryWith({ ...files, ...sound('totals') });
    await runCli(['init', '--owner', 'acme'], { cwd });
    const again = await runCli(['init'], { cwd });
    for (const [path, text] of Object.entries(files)) expect(read(cwd, path)).toBe(text);
    expect(existsSync(join(cwd, CONFIG))).toBe(false);
    expect(read(cwd, '.github/workflows/skill-scorecard.yml')).not.toContain('gate:');
    expect(again.stdout).toMatch(/^Kept .*\nKept .*Nothing would block today/s);
  });

  test.each([
    ['.pre-commit-config.yaml', 'repos:\n  - repo: https://github.com/acme/skill-scorecard\n'],
    [
      'package.json',
      '{ "devDependencies": { "skill-scorecard": "github:acme/skill-scorecard#v1" } }',
    ],
  ])('finds the owner in %s', async (path, text) => {
    const cwd = repositoryWith({ [path]: text });
    await runCli(['init'], { cwd });
    expect(read(cwd, WORKFLOW)).toContain('uses: acme/skill-scorecard@v1');
  });

  test('says when the workflow has no owner yet', async () => {
    const cwd = repositoryWith(sound('totals'));
    expect((await runCli(['init', '--owner', 'OWNER'], { cwd })).stdout).toContain('replace OWNER');
  });

  test.each([
    [() => folderWith(), [], 'not in a git repository'],
    [() => repositoryWith(sound('totals')), ['--owner', 'a/b'], 'not a GitHub account'],
    [() => repositoryWith({ [CONFIG]: 'treshold: B\n' }), [], 'did you mean "threshold"'],
  ])('writes nothing when it cannot run, case %#', async (make, args, words) => {
    const cwd = make();
    const { code, stderr } = await runCli(['init', ...args], { cwd });
    expect([code, stderr, existsSync(join(cwd, WORKFLOW))]).toEqual([
      2,
      expect.stringContaining(words),
      false,
    ]);
  });
});

test.each(['skills/totals', 'skills/[a] (b), {c}!/totals', '技能/totals'])(
  'the waiver printed for %s accepts that finding alone, from any folder',
  async (folder) => {
    const links =
      '\nRead [the "rates"](references/rates.md).\n\nRead [the fees](references/fees.md).\n';
    const root = repositoryWith({ [`${folder}/SKILL.md`]: textOf(sound('totals')) + links });
    const cwd = join(root, folder);
    const [, entry] = /add to waivers: (.*rates.*)/.exec((await runCli(['score'], { cwd })).stdout);
    writeFiles(root, { [CONFIG]: `waivers:\n  ${entry}\n` });
    const report = JSON.parse((await runCli(['score', '--format', 'json'], { cwd })).stdout);
    const { findings, waived } = report.skills[0].scorecards[0];
    expect(waived).toMatchObject([{ message: expect.stringContaining('rates.md') }]);
    expect(findings.filter(({ rule }) => rule === waived[0].rule)).toHaveLength(1);
    expect(report.notes).toEqual([]);
  },
);

test.each([
  [sound('totals'), /^[A-C] \(\d+\/100\)$/, /green/],
  [{ ...sound('totals'), ...broken('refunds') }, /^median [DF] of 2, 1 failing$/, /^red$/],
  [{ '.claude-plugin/plugin.json': '{' }, /^no skills, 1 repository error$/, /^red$/],
])('the badge, case %#', async (files, message, color) => {
  const { stdout } = await runCli(['score', '--format', 'badge'], { cwd: folderWith(files) });
  expect(JSON.parse(stdout)).toEqual({
    schemaVersion: 1,
    label: 'skills',
    message: expect.stringMatching(message),
    color: expect.stringMatching(color),
  });
});
