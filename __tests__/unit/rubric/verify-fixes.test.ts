import { builtInRubric } from '../../../src/rubric/load.js';
import { assessSkill } from '../../../src/rubric/score.js';
import { parsedSkill, skillText } from '../../support/skills.js';

/** A rule against lines with a word, whose fix puts another in its place. */
function against(word, replacement, more = {}) {
  const detect = ({ lines }) =>
    lines.flatMap((text, index) => {
      const line = index + 1;
      const fix = { line, endLine: line, text: text.replace(word, replacement), safe: true };
      return text.includes(word) ? { message: word, line, fix } : [];
    });
  return { id: word, dimension: 'loading', severity: 'warning', cost: 2, detect, ...more };
}

function offered(body, criteria, waiverFor) {
  const skill = parsedSkill(skillText({ body }));
  const rubric = { ...builtInRubric('recommended'), criteria };
  const scoring = { catalogue: { skills: [] }, agents: [], language: 'en', waiverFor };
  return assessSkill(skill, rubric, scoring)
    .assessments.flatMap(({ findings, waived }) => [...findings, ...waived])
    .flatMap(({ rule, fix }) => (fix ? rule : []));
}

test.each([
  ['removes its finding', [against('foo', 'ok')], ['foo']],
  ['leaves its finding', [against('foo', 'foo!')], []],
  ['brings one as grave', [against('foo', 'bar'), against('bar', 'ok', { cost: 0 })], []],
  [
    'brings a milder, cheaper one',
    [against('foo', 'bar'), against('bar', 'ok', { severity: 'info', cost: 1 })],
    ['foo'],
  ],
  [
    'lowers the score',
    [against('foo', 'bar'), against('bar', 'ok', { severity: 'info', cost: 3 })],
    [],
  ],
  [
    'only moves an estimate that drifts',
    [against('foo', 'bar'), against('bar', 'ok', { drifts: true })],
    ['foo'],
  ],
  ['is for an estimate that drifts', [against('foo', 'ok', { drifts: true })], ['foo']],
  ['breaks the frontmatter', [against('Totals', 'a: b')], []],
  ['makes the file unreadable', [against('foo', '> '.repeat(40))], []],
])('a fix that %s', (_, criteria, expected) => {
  expect(offered('foo', criteria)).toEqual(expected);
});

test('a fix that only stops its rule from being assessed is not offered', () => {
  const rule = against('foo', 'gone');
  const detect = (skill) =>
    skill.body.includes('gone') ? { outcome: 'not-assessed', reason: '' } : rule.detect(skill);
  expect(offered('foo', [{ ...rule, detect }])).toEqual([]);
});

test('of two fixes that hold alone but not together, the graver is offered', () => {
  const detect = ({ body }) => (/one\ntwo/.test(body) ? [{ message: 'both' }] : []);
  const both = { id: 'both', dimension: 'loading', severity: 'error', detect };
  const criteria = [against('foo', 'one'), against('bar', 'two', { severity: 'error' }), both];
  expect(offered('foo\nbar', criteria)).toEqual(['bar']);
});

test('two fixes of one line are both offered, as alternatives', () => {
  expect(offered('foo bar', [against('foo', 'ok'), against('bar', 'ok')])).toEqual(['foo', 'bar']);
});

test('every listed finding of a long run keeps its fix', () => {
  expect(offered('foo\n'.repeat(250), [against('foo', 'ok')])).toHaveLength(100);
});

test('a waived finding offers none', () => {
  expect(offered('foo', [against('foo', 'ok')], () => 'accepted')).toEqual([]);
});
