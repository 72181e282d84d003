import { memorySource } from '../../../src/source/tree.js';
import {
  append,
  broken,
  deadLink,
  edit,
  pathOf,
  sound,
  textOf,
  withDeadLinks,
} from '../../support/github/skills.js';
import { reviewFiles } from '../../support/skills.js';

/** Reviews `edits` (null deletes) to `before`. `renames` maps new paths to old ones. */
async function reviewEdits(before, edits, { renames = {}, settings = {} } = {}) {
  const after = Object.fromEntries(
    Object.entries({ ...before, ...edits }).filter(([, text]) => text !== null),
  );
  const changes = Object.entries(edits)
    .filter(([path]) => !Object.values(renames).includes(path))
    .map(([path, text]) => {
      if (renames[path]) return { path, status: 'renamed', previousPath: renames[path] };
      return { path, status: text === null ? 'removed' : path in before ? 'modified' : 'added' };
    });
  let isBaseOpened = false;
  const open = () => {
    isBaseOpened = true;
    return memorySource(before);
  };
  const report = await reviewFiles(after, settings, { base: { changes, open } });
  return { ...report, isBaseOpened, paths: report.skills.map(({ path }) => path) };
}

const errorsOf = ({ scorecards }) =>
  scorecards[0].findings.filter(({ severity }) => severity === 'error');

describe('which skills count as changed', () => {
  const before = {
    ...append(sound('outer'), '\nRead [the rates](../../shared/vat%20rates.md) first.\n'),
    ...append(sound('other'), '\nRun `scripts/sum.sh` first.\n'),
    'skills/outer/inner/SKILL.md': textOf(sound('inner')),
    'skills/outer/inner/notes.md': 'Notes\n',
    'skills/outer/references/skill.md': 'A page\n',
    'skills/other/scripts/sum.sh': 'echo 1\n',
    'scripts/sum.sh': 'echo 2\n',
    'shared/vat rates.md': 'Rates\n',
    'src/index.js': '1\n',
  };

  test.each([
    [
      'a file of the nearest skill',
      { 'skills/outer/inner/notes.md': 'More\n' },
      ['skills/outer/inner/SKILL.md'],
    ],
    ['a deleted bundled file', { 'skills/other/scripts/sum.sh': null }, [pathOf('other')]],
    ['a page named skill.md', { 'skills/outer/references/skill.md': 'More\n' }, [pathOf('outer')]],
    ['a deleted file that a skill links to', { 'shared/vat rates.md': null }, [pathOf('outer')]],
    ['an edited file that a skill reads', { 'shared/vat rates.md': 'More\n' }, [pathOf('outer')]],
    ["a deleted namesake of a skill's own file", { 'scripts/sum.sh': null }, []],
    ['an unrelated edit', { 'src/index.js': '2\n' }, []],
    ['an unrelated deletion', { 'src/index.js': null }, []],
  ])('%s', async (_, edits, expected) => {
    const { paths, isBaseOpened } = await reviewEdits(before, edits);
    expect(paths).toEqual(expected);
    expect(isBaseOpened).toBe(expected.length > 0);
  });

  test('renaming a file that a skill links to gives that skill a new finding', async () => {
    const edits = { 'shared/vat rates.md': null, 'docs/tax.md': 'Rates\n' };
    const renames = { 'docs/tax.md': 'shared/vat rates.md' };
    const { skills } = await reviewEdits(before, edits, { renames });
    expect(skills[0].scorecards[0].findings).toContainEqual(
      expect.objectContaining({ status: 'new', evidence: expect.stringContaining('rates.md') }),
    );
  });

  test('a removed skill is listed and not scored', async () => {
    const report = await reviewEdits(
      { ...broken('old'), ...sound('kept') },
      { [pathOf('old')]: null },
    );
    expect(report).toMatchObject({ passed: true, paths: [], removed: [pathOf('old')] });
  });

  test('only a changed skill is listed as skipped', async () => {
    const settings = { exclude: ['skills'] };
    const report = await reviewEdits({ ...sound('one'), ...sound('two') }, broken('one'), {
      settings,
    });
    expect(report).toMatchObject({ passed: true, paths: [], skipped: [{ path: pathOf('one') }] });
  });
});

describe('before and after', () => {
  test('findings are new, already there or fixed, even when their lines move', async () => {
    const [skill] = (
      await reviewEdits(
        append(sound('totals'), `\n${deadLink('kept')}${deadLink('mended')}`),
        append(sound('totals'), `\nRound half up.\n\n${deadLink('added')}${deadLink('kept')}`),
      )
    ).skills;
    expect(errorsOf(skill)).toMatchObject([
      { status: 'new', evidence: expect.stringContaining('added') },
      { status: 'existing', evidence: expect.stringContaining('kept') },
    ]);
    expect(skill.change).toMatchObject({ status: 'modified', before: [{ rubric: 'recommended' }] });
    expect(skill.change.fixed).toMatchObject([{ evidence: expect.stringContaining('mended') }]);
  });

  test('a finding that can no longer be checked is not fixed', async () => {
    const { skills } = await reviewEdits(withDeadLinks('totals', 1), {
      [pathOf('totals')]: Buffer.from([0xff, 0xfe, 0, 0]),
    });
    expect(skills[0].change.fixed).toEqual([]);
  });

  const old = withDeadLinks('totals', 1);
  test.each([
    ['that git saw', 'moved/totals/SKILL.md', { 'moved/totals/SKILL.md': pathOf('totals') }],
    ['known only by the name', 'moved/totals/SKILL.md', {}],
    ['known only by the folder', 'skills/totals/skill.md', {}],
  ])('follows a rename %s', async (_, path, renames) => {
    const report = await reviewEdits(
      old,
      { [pathOf('totals')]: null, [path]: textOf(old) },
      { renames },
    );
    expect(report.removed).toEqual([]);
    expect(report.skills[0].change).toMatchObject({
      status: 'renamed',
      previousPath: pathOf('totals'),
    });
    expect(errorsOf(report.skills[0]).map(({ status }) => status)).toContain('existing');
  });

  test('a namesake does not take the past of a skill that git saw renamed', async () => {
    const edits = {
      [pathOf('totals')]: null,
      'a/totals/SKILL.md': textOf(old),
      'z/totals/SKILL.md': textOf(old),
    };
    const { skills } = await reviewEdits(old, edits, {
      renames: { 'z/totals/SKILL.md': pathOf('totals') },
    });
    expect(skills.map(({ change }) => change.status)).toEqual(['added', 'renamed']);
  });
});

describe('the gate', () => {
  const debt = withDeadLinks('totals', 2);
  const typoFix = edit(debt, (text) => text.replace('2 decimals', 'two decimals'));
  const unreadable = { [pathOf('totals')]: Buffer.from([0xff, 0xfe, 0, 0]) };
  const tooLarge = append(sound('totals'), 'x'.repeat(2 ** 20));

  test.each([
    ['threshold', 'a typo fix over old debt', debt, typoFix, ['below 100%']],
    ['regressions', 'a typo fix over old debt', debt, typoFix, []],
    [
      'regressions',
      'a typo fix in a skill that never loaded',
      broken('totals'),
      append(broken('totals'), 'More.\n'),
      [],
    ],
    [
      'regressions',
      'a new error',
      debt,
      append(debt, deadLink('more')),
      expect.arrayContaining(['1 new error']),
    ],
    [
      'regressions',
      'a skill that stops loading',
      sound('totals'),
      broken('totals'),
      ['1 new error'],
    ],
    ['regressions', 'a new skill below the threshold', {}, debt, ['below 100%']],
    ['regressions', 'a skill that cannot be read', tooLarge, unreadable, ['could not be read']],
    ['off', 'a skill that would not load', {}, broken('totals'), []],
  ])('%s: %s', async (gate, _, before, edits, failures) => {
    const report = await reviewEdits(before, edits, { settings: { gate, threshold: '100%' } });
    expect(report.skills[0].failures).toEqual(failures);
    expect(report.passed).toBe(report.skills[0].failures.length === 0);
  });

  test('a skill that would not load fails even the lowest threshold, and costs no other its result', async () => {
    const { skills } = await reviewFiles(
      { ...broken('bad'), ...sound('good') },
      { threshold: 'F' },
    );
    expect(skills).toMatchObject([
      { failures: [expect.stringMatching(/^would not load in /)] },
      { passed: true },
    ]);
  });
});

test('an enricher sees every skill of the head and none of the base, before the gate', async () => {
  const seen = [];
  const enrich = async ({ skill, result }) => {
    seen.push(skill.text);
    return { ...result, loadErrors: [] };
  };
  const changes = [{ path: pathOf('totals'), status: 'modified' }];
  const base = { changes, open: () => memorySource(sound('totals')) };
  const { passed } = await reviewFiles(broken('totals'), { threshold: 'F' }, { base, enrich });
  expect(seen).toEqual([textOf(broken('totals'))]);
  expect(passed).toBe(true);
});
