import {
  describeFinding,
  renderFindingComment,
  renderFixedComment,
} from '../../../../src/report/comment/inline.js';
import { nodesOf, unfoldedText } from '../../../support/gfm.js';
import { finding } from '../../../support/reports.js';

const fixing = (text, safe = true) => finding({ fix: { line: 3, endLine: 4, text, safe } });
const comment = (given, suggest = true) => renderFindingComment(given, { suggest });

test('says what is wrong and why it matters', () => {
  expect(unfoldedText(comment(finding({ advice: 'Add an occasion.', model: 'acme/large' })))).toBe(
    [
      '⚠️ Warning: Say when to use the skill',
      'The description gives no occasion.',
      'Why it matters: An agent chooses by it.',
      'Guidance: Add an occasion.',
      'Rule trigger · from the model acme/large',
    ].join('\n'),
  );
});

test.each(['name: pdf', '', '````md\n```\n@a #1 ::b ##[c\n````', '\tindented  \n\n<!-- x -->'])(
  'suggests %j unaltered',
  (text) =>
    expect(nodesOf(comment(fixing(text)), 'code')).toMatchObject([
      { lang: 'suggestion', value: text },
    ]),
);

test('a fix that cannot be a suggestion is plain code, with its lines', () => {
  expect(comment(fixing('name: pdf'), false)).toContain(
    'Replace lines 3–4 with:\n\n```text\nname: pdf\n```',
  );
  expect(comment(fixing(''), false)).toContain('Delete lines 3–4.');
});

test('warns of a fix that may change the meaning', () => {
  expect(comment(fixing('a', false))).toContain('may change the meaning');
  expect(comment(fixing('a'))).not.toContain('may change the meaning');
});

test('a fix too long for a comment is left out, never cut', () => {
  const body = comment({ ...fixing('文'.repeat(30_000)), message: '文'.repeat(30_000) });
  expect(nodesOf(body, 'code')).toEqual([]);
  expect(Buffer.byteLength(body)).toBeLessThan(60_000);
});

test.each(['\n', '\r\n'])('a fixed comment is folded, once (%j)', (ending) => {
  const fixed = renderFixedComment(comment(fixing('name: pdf')).replaceAll('\n', ending));
  expect(unfoldedText(fixed)).toBe('✅ Fixed.\nWhat this comment said');
  expect(nodesOf(fixed, 'code')).toMatchObject([{ lang: 'text', value: 'name: pdf' }]);
  expect(renderFixedComment(fixed)).toBe(fixed);
});

test('an annotation carries the reason and the fix', () => {
  expect(describeFinding(fixing('name: pdf'))).toBe(
    'The `description` gives no occasion.\nWhy it matters: An agent chooses by it.\nReplace lines 3–4 with:\nname: pdf',
  );
});
