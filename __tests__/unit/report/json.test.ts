import { jsonPieces } from '../../../src/report/json.js';
import { reviewFiles, skillText } from '../../support/skills.js';

function reportOf(count) {
  const names = Array.from({ length: count }, (_, index) => `skill-${index}`);
  return reviewFiles(
    Object.fromEntries(names.map((name) => [`${name}/SKILL.md`, skillText({ name })])),
  );
}

test.each([0, 1, 3, 20])('the pieces for %i skills join to the whole report', async (count) => {
  const report = await reportOf(count);
  const { version, passed, skills, ...rest } = report;
  const whole = JSON.stringify({ version, passed, skills, ...rest }, undefined, 2);
  expect([...jsonPieces(report)].join('')).toBe(`${whole}\n`);
});

test('a longer report holds the same data, with a skill to a line', async () => {
  const report = await reportOf(21);
  const text = [...jsonPieces(report)].join('');
  expect(JSON.parse(text)).toEqual(report);
  const skillLines = text.split('\n').filter((line) => line.includes('"scorecards"'));
  expect(skillLines.map((line) => JSON.parse(line.replace(/,$/, '')))).toEqual(report.skills);
});
