import { gradeOf, parseThreshold } from '../../../src/rubric/grade.js';
import { improvementsOf } from '../../../src/rubric/improvements.js';
import { builtInRubric } from '../../../src/rubric/load.js';
import { computeScore, round } from '../../../src/rubric/compute-score.js';

const rubricWith = (more = {}) => ({
  scale: 100,
  decimals: 0,
  unassessed: 'left-out',
  severities: {},
  dimensions: [
    { id: 'a', name: 'A', max: 20 },
    { id: 'b', name: 'B', max: 30 },
  ],
  ...more,
});
const ended = (outcome, dimension, criterion = {}, weight = 1) => ({
  criterion: { id: 'rule', dimension, severity: 'warning', ...criterion },
  outcome,
  weight,
});
const failed = (...rest) => ended('failed', ...rest);
const SOUND = [ended('passed', 'a'), ended('passed', 'b')];

/** The two dimensions' points, then the total. */
function computed(assessments, more, marks) {
  const { dimensions, total } = computeScore(rubricWith(more), assessments, marks);
  return [...dimensions.map(({ score }) => score), round(total, 2)];
}

describe('a dimension is max(0, min(maximum, caps) - costs)', () => {
  test.each([
    ['nothing failed', [], 20],
    ['a cost is charged once', [failed('a', { cost: 3 }, 4)], 17],
    ['or by weight', [failed('a', { cost: 3, per: 'occurrence' }, 4)], 8],
    ['up to its bound', [failed('a', { cost: 3, per: 'occurrence', maxCost: 7 }, 4)], 13],
    [
      'the lowest cap holds',
      [failed('a', { capDimension: 10 }), failed('a', { capDimension: 5 })],
      5,
    ],
    ['costs come off the cap', [failed('a', { capDimension: 9 }), failed('a', { cost: 5 })], 4],
    ['a cap may be zero', [failed('a', { capDimension: 0 })], 0],
    ['a cap cannot raise it', [failed('a', { capDimension: 25 })], 20],
    ['the floor is zero', [failed('a', { cost: 50 })], 0],
    ['a passed criterion has no effect', [ended('passed', 'a', { cost: 5, capDimension: 1 })], 20],
  ])('%s', (_, assessments, points) => {
    expect(computed([...SOUND, ...assessments])).toEqual([points, 30, (points + 30) * 2]);
  });

  test("a severity's cost applies where the criterion has none", () => {
    const severities = { warning: { cost: 4, per: 'occurrence' } };
    const assessments = [failed('a', {}, 2), failed('b', { cost: 0 }, 2)];
    expect(computed(assessments, { severities })).toEqual([12, 30, 84]);
  });

  test("a severity's bound shrinks its costs in proportion", () => {
    const info = (dimension, cost) => failed(dimension, { severity: 'info', cost });
    const assessments = [info('a', 4), info('b', 12), failed('b', { cost: 2 })];
    expect(computed(assessments, { severities: { info: { maxCost: 8 } } })).toEqual([18, 22, 80]);
  });
});

describe('the total is min(caps, scale * points / maxima)', () => {
  test('on the scale of the rubric', () => {
    expect(computed([...SOUND, failed('a', { cost: 10 })], { scale: 10 })).toEqual([10, 30, 8]);
  });

  test('under the lowest cap of a criterion or severity', () => {
    const severities = { warning: { capTotal: 69 } };
    expect(computed([...SOUND, failed('a')], { severities })).toEqual([20, 30, 69]);
    expect(computed([...SOUND, failed('a', { capTotal: 59 })], { severities })).toEqual([
      20, 30, 59,
    ]);
  });

  test.each([
    ['was not assessed', [ended('not-assessed', 'a'), ended('not-applicable', 'a')]],
    ['has no criteria', []],
  ])('without a dimension that %s, unless that counts as zero', (_, own) => {
    const assessments = [...own, failed('b', { cost: 15 })];
    expect(computed(assessments)).toEqual([null, 15, 50]);
    expect(computed(assessments, { unassessed: 'zero' })).toEqual([null, 15, 30]);
  });

  test('with a dimension that has nothing to check', () => {
    expect(computed([ended('not-applicable', 'a'), ended('passed', 'b')])).toEqual([20, 30, 100]);
  });

  test('zero when nothing was assessed', () => {
    expect(computed([ended('not-assessed', 'a'), ended('not-assessed', 'b')])).toEqual([
      null,
      null,
      0,
    ]);
  });
});

test("a model's points replace the costs and stay under the caps", () => {
  const assessments = [failed('a', { cost: 15 }), failed('b', { capDimension: 5 })];
  expect(computed(assessments, {}, { a: 18, b: 30 })).toEqual([18, 5, 46]);
  expect(computed(SOUND, {}, { a: 99, b: -1 })).toEqual([20, 0, 40]);
});

describe('improvements', () => {
  const listed = (assessments) => improvementsOf(rubricWith(), [...SOUND, ...assessments]);

  test('are the three that gain most', () => {
    const assessments = [1, 4, 2, 3].map((cost) => failed('a', { id: `costs-${cost}`, cost }));
    expect(listed(assessments)).toEqual([
      { rules: ['costs-4'], gain: 8 },
      { rules: ['costs-3'], gain: 6 },
      { rules: ['costs-2'], gain: 4 },
    ]);
  });

  test('leave out what gains nothing', () => {
    expect(listed([failed('a', { cost: 0 })])).toEqual([]);
  });

  test.each([
    ['under one cap', { capDimension: 5 }, 30],
    ['at zero', { cost: 20 }, 40],
  ])('join faults that hold a dimension %s', (_, effect, gain) => {
    const assessments = ['x', 'y'].map((id) => failed('a', { id, ...effect }));
    expect(listed(assessments)).toEqual([{ rules: ['x', 'y'], gain }]);
  });

  test('join what caps the total to a change that gains more once the cap is lifted', () => {
    const assessments = [
      failed('a', { id: 'cap', capTotal: 59 }),
      failed('b', { id: 'big', cost: 30 }),
    ];
    expect(listed(assessments)).toEqual([{ rules: ['cap', 'big'], gain: 60 }]);
  });
});

describe('grades', () => {
  const judge = builtInRubric('skill-judge');

  test('go by the unrounded percentage', () => {
    const points = [120, 108, 107, 99, 98, 84, 83, 72, 71, 0];
    expect(points.map((each) => gradeOf(judge, each, 120)).join('')).toBe('AABBCCDDFF');
  });

  test.each([
    [' b ', { label: 'B', percent: 82.5 }],
    ['72.5 %', { label: '72.5%', percent: 72.5 }],
    ['0%', { label: '0%', percent: 0 }],
  ])('%j is a threshold', (text, threshold) => {
    expect(parseThreshold(text, judge)).toEqual(threshold);
  });

  test.each(['E', '75', '101%', '-5%', ''])('%j is refused with the choices', (text) => {
    expect(() => parseThreshold(text, judge)).toThrow('use A, B, C, D or F, or a percentage');
  });
});
