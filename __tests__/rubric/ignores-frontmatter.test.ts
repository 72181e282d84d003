import { expect, test } from '@jest/globals';
import { examplesOf } from '../../src/rubric/examples.js';
import { builtInRubric, builtInRubricIds } from '../../src/rubric/load.js';
import { findingsOf } from '../support/skills.js';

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
