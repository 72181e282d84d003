import { expect, test } from '@jest/globals';
import { pitfallsOf } from '../../src/detectors/facts/guidance.js';
import { examplesOf } from '../../src/rubric/examples.js';
import { builtInRubric, builtInRubricIds } from '../../src/rubric/load.js';
import { readDocument } from '../../src/skill/document.js';
import { buildSkill, editSkill } from '../../src/skill/skill.js';
import { findingsOf, skillText } from '../support/skills.js';

// When a fix to the frontmatter is tried, these detectors' earlier findings are taken to stand.
const cases = builtInRubricIds().flatMap((rubric) =>
  builtInRubric(rubric)
    .criteria.filter(({ ignoresFrontmatter }) => ignoresFrontmatter)
    .map(({ id }) => ({ rubric, id, example: examplesOf(rubric)[id].failing }))
    .filter(({ example }) => example.file === undefined),
);

test.each(cases)('$id of $rubric ignores the frontmatter', async ({ rubric, id, example }) => {
  const renamed = {
    ...example,
    path: example.path ?? `skills/${example.name ?? 'invoice-totals'}/SKILL.md`,
    name: 'tide-tables',
    description: 'Predicts tides for a harbour. Use when the user plans a passage.',
  };
  const placesIn = async (each) =>
    (await findingsOf(id, each, { rubric })).map(({ line, message }) => ({ line, message }));
  const before = await placesIn(example);
  expect(before).not.toEqual([]);
  expect(await placesIn(renamed)).toEqual(before);
});

test('advice that only repeats the name stops counting when a fix gives the skill that name', () => {
  const body = '## Gotchas\n\n- The ferry is not in the harbour by then.\n';
  const skill = buildSkill(readDocument('SKILL.md', Buffer.from(skillText({ body }))));
  expect(pitfallsOf(skill)).toHaveLength(1);
  const rename = { line: 2, endLine: 2, text: 'name: harbour-ferry' };
  expect(pitfallsOf(editSkill(skill, skill.path, [rename]))).toHaveLength(0);
});
