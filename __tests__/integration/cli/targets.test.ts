import { join } from 'node:path';
import { spelledAsOnDisk } from '../../../src/cli/targets.js';
import { folderWith } from '../../support/cli.js';

test.each([
  ['Skills/PDF/skill.md', 'skills/pdf/SKILL.md'],
  ['skills/cafe\u0301', 'skills/caf\u00E9'],
  ['skills/RUNNER~1/a', 'skills/RUNNER~1/a'],
])('the path %s is spelled as on disk', (typed, expected) => {
  const root = folderWith({ 'skills/pdf/SKILL.md': '', 'skills/caf\u00E9/SKILL.md': '' });
  expect(spelledAsOnDisk(join(root, typed))).toBe(join(root, expected));
});
