import { lowestOf, verdictOf } from '../../../src/report/verdict.js';
import { card, report, skill } from '../../support/reports.js';

const indebted = skill('old', 55, { passed: true, failures: [], change: { before: [card(55)] } });
const fallen = (name) => skill(name, 86, { change: { before: [card(95)] } });
const failing = (count) => Array.from({ length: count }, (_, index) => skill(`s${index}`, 50));

test.each([
  ['Passed: no skill to score', report([])],
  ['Passed: no skill to score (1 removed)', report([], { removed: ['SKILL.md'] })],
  ['Passed: pdf gets B (86/100), threshold C', report()],
  [
    'Passed: both skills reach C; the lowest grade is C (71/100)',
    report([skill(), skill('a', 71)]),
  ],
  [
    'Passed: both skills reach their thresholds; the lowest grade is B (86/100)',
    report([skill(), skill('a', 95, { threshold: 'A' })]),
  ],
  ['Passed: old gets F (55/100), with no regression', report([indebted], { gate: 'regressions' })],
  [
    'Passed: no regression in 2 skills; the lowest grade is F (55/100)',
    report([skill(), indebted], { gate: 'regressions' }),
  ],
  [
    'Passed with a fall from A to B: pdf gets B (86/100)',
    report([fallen('pdf')], { gate: 'regressions' }),
  ],
  [
    'Passed with 2 lower grades: both skills reach C; the lowest grade is B (86/100)',
    report([fallen('a'), fallen('b')]),
  ],
  ['Not gated: old gets F (55/100)', report([indebted], { gate: 'off' })],
  ['Failed: s0 gets F (50/100), below C', report(failing(1))],
  [
    'Failed: 2 of 3 skills fail the gate: s0 (below C) and s1 (below C)',
    report([skill(), ...failing(2)]),
  ],
  ['Failed: 300 of 300 skills fail the gate', report(failing(300))],
])('%s', (expected, given) => expect(verdictOf(given)).toBe(expected));

test('an override is named only when it changes the outcome', () => {
  const override = { overriddenBy: 'skill-scorecard:override' };
  expect(verdictOf(report(failing(9)), override)).toBe(
    'Passed by override (label skill-scorecard:override): 9 of 9 skills fail the gate',
  );
  expect(verdictOf(report(), override)).toBe(verdictOf(report()));
});

test('the lowest scorecard is the lowest by score, whether or not it passes', () => {
  expect(lowestOf(report([skill('a', 65), indebted, skill()])).score).toBe(55);
  expect(lowestOf(report([]))).toBeUndefined();
});
