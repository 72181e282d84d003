import { examplesOf } from '../../../src/rubric/examples.js';
import { builtInRubric, builtInRubricIds } from '../../../src/rubric/load.js';
import { scoreExample } from '../../support/skills.js';

describe.each(builtInRubricIds())('the examples of %s', (rubric) => {
  const examples = examplesOf(rubric);
  const rules = builtInRubric(rubric)
    .criteria.filter(({ detector }) => detector)
    .map(({ id }) => id);

  test('cover every rule that a detector decides, and no other', () => {
    expect(Object.keys(examples).sort()).toEqual(rules.toSorted());
  });

  test.each(rules)('%s fails its failing example and passes its passing one', async (rule) => {
    const failing = await scoreExample(examples[rule].failing, { rubric });
    const passing = await scoreExample(examples[rule].passing, { rubric });
    expect([failing.card.outcomes[rule], passing.card.outcomes[rule]]).toEqual([
      'failed',
      'passed',
    ]);
  });
});
