import { spawnSync } from 'node:child_process';
import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { builtInRubricIds } from '../../../src/rubric/load.js';
import { folderWith } from '../../support/cli.js';
import { skillText } from '../../support/skills.js';

function installCopy() {
  const cwd = folderWith({
    'invoice-totals/SKILL.md': `${skillText()}\nTODO: refunds.\n`,
    'tool/package.json': '{ "type": "module" }',
  });
  for (const folder of ['dist', 'rules'])
    cpSync(folder, join(cwd, 'tool', folder), { recursive: true });
  const score = (rubric) => {
    const args = ['tool/dist/cli.js', 'score', 'invoice-totals', '--format', 'json'];
    const { stdout } = spawnSync(process.execPath, [...args, '--rubric', rubric], { cwd });
    return JSON.parse(stdout);
  };
  return { tool: join(cwd, 'tool'), score };
}

test("the bundle's prepared rules give what the YAML gives", () => {
  const { tool, score } = installCopy();
  const prepared = score(builtInRubricIds().join());
  rmSync(join(tool, 'dist/prepared.json'));
  expect(score(builtInRubricIds().join())).toEqual(prepared);
});

test('an edit to rules/ counts without a new bundle', () => {
  const { tool, score } = installCopy();
  const file = join(tool, 'rules/rubrics/recommended.yml');
  writeFileSync(file, readFileSync(file, 'utf8').replace(/^threshold: C/m, 'threshold: A'));
  expect(score('recommended').threshold).toBe('A');
});
