import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { runBundledCli } from '../../support/bundled-cli.js';
import { folderWith } from '../../support/cli.js';
import { skillText } from '../../support/skills.js';

// The writer is a CommonJS library, which behaves differently once it is bundled.
test('the bundle writes a fix', () => {
  const cwd = folderWith({ 'invoice-totals/SKILL.md': `\n${skillText()}` });
  expect(runBundledCli(cwd, 'fix').code).toBe(0);
  expect(readFileSync(join(cwd, 'invoice-totals/SKILL.md'), 'utf8')).toBe(skillText());
});
