import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod';
import { loadConfiguration } from '../../../src/config/configuration.js';
import { detectors } from '../../../src/detectors/registry.js';
import { fixSkills } from '../../../src/review/fix.js';
import { review, reviewText } from '../../../src/review/review.js';
import { folderSource } from '../../../src/source/folder.js';
import { gitBase } from '../../../src/source/git.js';
import { writeFiles } from '../../support/cli.js';
import { git, repositoryWith } from '../../support/git-repository.js';
import { skillText } from '../../support/skills.js';
import { onUnix } from '../../support/platform.js';

const RUBRIC = `version: 1
id: probing
extends: recommended
add:
  - { id: probe, detector: probe, dimension: loading, severity: info, cost: 1, title: Probe, why: To look. }
`;

afterEach(() => void detectors.delete('probe'));

/** Settings with a detector that records what it is given, by the path of each skill. */
async function probing() {
  const seen = new Map();
  const prepared = new WeakSet();
  detectors.set('probe', {
    id: 'probe',
    options: z.object({}),
    async prepare(skill) {
      await new Promise(setImmediate);
      prepared.add(skill);
    },
    detect(skill, _, context) {
      seen.set(skill.path, { ...context, isPrepared: prepared.has(skill) });
      return [];
    },
  });
  const read = async (path) => (path === 'probing.yml' ? RUBRIC : undefined);
  const configuration = await loadConfiguration({ overrides: { rubric: 'probing.yml' }, read });
  return { seen, configuration };
}

test('a detector is prepared before it runs, however the skill arrives', async () => {
  const source = folderSource(repositoryWith({ 'a/SKILL.md': skillText({ name: 'a' }) }), ['']);
  for (const run of [
    (configuration) => review({ source, configuration }),
    (configuration) => fixSkills({ source, configuration }),
    (configuration) => reviewText(skillText(), configuration),
  ]) {
    const { seen, configuration } = await probing();
    await run(configuration);
    expect([...seen.values()]).toMatchObject([{ isPrepared: true }]);
  }
});

onUnix('a detector sees every path, and the run bits that git would record', async () => {
  const root = repositoryWith({ 'a/SKILL.md': skillText(), 'a/x.sh': '', 'a/y.sh': '', 'b/c': '' });
  const runBits = async (source) => {
    const { seen, configuration } = await probing();
    await review({ source, configuration });
    const { repository } = seen.get('a/SKILL.md');
    expect(repository.paths()).toEqual(['a/SKILL.md', 'a/x.sh', 'a/y.sh', 'b/c']);
    return ['a/x.sh', 'a/y.sh'].map(repository.isExecutable);
  };
  git(root, 'update-index', '--chmod=+x', 'a/x.sh');
  git(root, 'commit', '--message=Make it runnable');
  chmodSync(join(root, 'a/y.sh'), 0o755);
  expect(await runBits(folderSource(root, ['a']))).toEqual([false, true]);
  expect(await runBits((await gitBase(root, 'main')).source)).toEqual([true, false]);
  git(root, 'config', 'core.fileMode', 'false');
  expect(await runBits(folderSource(root, ['a']))).toEqual([true, false]);
});

test('a detector sees a moved skill as it was, and that an added one is new', async () => {
  const root = repositoryWith({ 'old/SKILL.md': skillText({ name: 'old' }), 'old/x.md': 'Then' });
  git(root, 'mv', 'old', 'moved');
  writeFiles(root, { 'moved/x.md': 'Now', 'added/SKILL.md': skillText({ name: 'added' }) });
  const { source, changes } = await gitBase(root, 'main');
  const { seen, configuration } = await probing();
  const base = { changes, open: async () => source };
  await review({ source: folderSource(root, ['']), configuration, base });
  const before = seen.get('moved/SKILL.md').base;
  expect([...before.keys()]).toEqual(['moved/SKILL.md']);
  expect(before.get('moved/SKILL.md')).toMatchObject({ folder: 'old', files: [{ text: 'Then' }] });
});
