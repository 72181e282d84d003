import { expect, test } from '@jest/globals';
import { jsonPieces } from '../../src/report/json.js';
import { reviewFiles, skillText } from '../support/skills.js';

test.each([0, 1, 3])('the pieces for %i skills join to the whole report', async (count) => {
  const names = ['one', 'two', 'three'].slice(0, count);
  const report = await reviewFiles(
    Object.fromEntries(names.map((name) => [`${name}/SKILL.md`, skillText({ name })])),
  );
  const { version, passed, skills, ...rest } = report;
  const whole = JSON.stringify({ version, passed, skills, ...rest }, undefined, 2);
  expect([...jsonPieces(report)].join('')).toBe(`${whole}\n`);
});
