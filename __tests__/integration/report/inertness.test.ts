import fc from 'fast-check';
import { parse } from 'parse5';
import { renderAudit } from '../../../src/report/comment/audit.js';
import {
  describeFinding,
  renderFindingComment,
  renderFixedComment,
} from '../../../src/report/comment/inline.js';
import { FORMATS, formatReport } from '../../../src/report/formats.js';
import { inert } from '../../../src/report/inert.js';
import * as md from '../../../src/report/markdown/nodes.js';
import { renderScorecard } from '../../../src/report/comment/scorecard.js';
import { verdictOf } from '../../../src/report/verdict.js';
import { liveParts, nodesOf, skeletonOf, tablesOf, textOf } from '../../support/gfm.js';
import { commandsIn, hostileText } from '../../support/hostile-text.js';
import { finding, OPTIONS, reportSaying, RUBRIC } from '../../support/reports.js';

const seeded = (numRuns) => ({ seed: 20261225, numRuns });
const forAnyText = (runs, check) => fc.assert(fc.property(hostileText, check), seeded(runs));

function expectInert(markdown, skeleton) {
  expect(liveParts(markdown)).toEqual([]);
  expect(skeletonOf(markdown)).toEqual(skeleton);
  expect(commandsIn(markdown)).toEqual([]);
  expect(markdown).not.toContain('<!-- skill-scorecard');
}

test.each(['@octocat', '#12', 'www.evil.test', '<img src=x>', '![x](y)', ':tada:', '$x$'])(
  'the checks here notice a bare %s',
  (text) => expect(liveParts(`a ${text} b`)).not.toEqual([]),
);

describe('text stays text in', () => {
  test('every builder', () => {
    const page = (one, other) =>
      md.serialise(
        md.heading(2, one),
        md.paragraph(one, other, md.code(one), md.code(other), md.message(one)),
        md.paragraph(md.strong(one), ' ', md.link('https://github.test/', other)),
        md.table([one, md.code(other)], [[md.message(other), [md.code(one), other]]]),
        md.details([one, md.code(other)], md.list([[md.paragraph(one), md.codeBlock(other)]])),
        md.blockquote(md.paragraph(other)),
      );
    const harmless = skeletonOf(page('a', 'b'));
    const property = fc.property(hostileText, hostileText, (one, other) =>
      expectInert(page(one, other), harmless),
    );
    fc.assert(property, seeded(200));
  });

  test.each([
    ['a scorecard', renderScorecard, 2, 25],
    ['a scorecard with folded skills', renderScorecard, 6, 5],
    ['an audit', renderAudit, 2, 8],
  ])('%s', (_, render, skills, runs) => {
    const page = (text) => render(reportSaying(text, skills), { ...OPTIONS, overriddenBy: text });
    const harmless = skeletonOf(page('a'));
    forAnyText(runs, (text) => expectInert(page(text), harmless));
  });

  test('an inline comment, whose suggestion is exactly the fix until it is marked fixed', () => {
    forAnyText(80, (text) => {
      // A line of a file holds no carriage return, and a parser replaces NUL.
      const fix = { line: 3, endLine: 3, text: text.replace(/[\r\0]/g, 'x') };
      const said = finding({ title: text, message: text, why: text, model: text, fix });
      const comment = renderFindingComment(said, { suggest: true });
      const fixed = renderFixedComment(comment);
      expect(nodesOf(comment, 'code')).toMatchObject([{ lang: 'suggestion', value: fix.text }]);
      expect(nodesOf(fixed, 'code')).toMatchObject([{ lang: 'text' }]);
      expect([...liveParts(comment), ...liveParts(fixed)]).toEqual([]);
      expect(renderFixedComment(fixed)).toBe(fixed);
      expect(commandsIn(describeFinding(said))).toEqual([]);
    });
  });

  test('a status', () => {
    forAnyText(100, (text) => {
      const verdict = verdictOf(reportSaying(text.repeat(9), 1), { overriddenBy: text.repeat(9) });
      expect(verdict).toMatch(/^[^\n\u{10000}-\u{10FFFF}]{1,140}$/u);
      expect(commandsIn(verdict)).toEqual([]);
    });
  });

  test.each(FORMATS)('a log, with --format %s', async (format) => {
    const property = fc.asyncProperty(hostileText, async (text) => {
      const view = { rubrics: [RUBRIC], columns: 40 };
      expect(commandsIn(await formatReport(format, reportSaying(text), view))).toEqual([]);
    });
    await fc.assert(property, seeded(format === 'markdown' ? 10 : 100));
  });

  test('a terminal, where the only escapes are our colours', async () => {
    const property = fc.asyncProperty(hostileText, async (text) => {
      const print = (colour) =>
        formatReport('text', reportSaying(text), { rubrics: [RUBRIC], colour });
      const ours = new RegExp(`${String.fromCharCode(27)}\\[\\d+m`, 'g');
      expect((await print(true)).replace(ours, '')).toBe(await print(false));
    });
    await fc.assert(property, seeded(100));
  });

  test('the catalogue page', async () => {
    const tags = (node) => [node.tagName, ...(node.childNodes ?? []).flatMap(tags)];
    const elements = async (text) =>
      tags(parse(await formatReport('html', reportSaying(text), { rubrics: [RUBRIC] }))).filter(
        (tag) => tag && tag !== 'code',
      );
    const harmless = await elements('a');
    const property = fc.asyncProperty(hostileText, async (text) => {
      expect(await elements(text)).toEqual(harmless);
    });
    await fc.assert(property, seeded(50));
  });
});

test('JSON is made inert without changing its value', async () => {
  const property = fc.asyncProperty(hostileText, async (text) => {
    const report = reportSaying(text);
    expect(JSON.parse(await formatReport('json', report, {}))).toEqual(report);
  });
  await fc.assert(property, seeded(100));
});

test.each([
  'Ask @octocat about #12, GH-3, _GH-4 and acme/repo#4.',
  'See (https://evil.test/a_b), www.evil.test or a@b.co',
  '<b>*x*</b> costs $5 :tada: [a](b) \\ | &amp;',
  '请联系@octocat，谢谢',
])('a reader still sees all of %s', (text) => {
  expect(liveParts(md.serialise(md.paragraph(text)))).toEqual([]);
  expect(textOf(nodesOf(md.serialise(md.paragraph(text)))[0])).toBe(text);
  expect(tablesOf(md.serialise(md.table(['a', 'b'], [[text, 0]])))[0][1]).toEqual([text, '0']);
});

test.each([
  ['a\u001B[31mb', 'a\\u001B[31mb'],
  ['one\r\ntwo', 'one\\r\\ntwo'],
  ['a\u202Eb\u{E0041}', 'a\\u202Eb\\u{E0041}'],
  ['  ::error::x', '  \\::error::x'],
  ['a ##[error]x', 'a ##\\[error]x'],
  [':\u200D:x', ':\\u200D:x'],
  ['std::vector 技能 ⚠️ 👩‍💻 می‌خواهم', 'std::vector 技能 ⚠️ 👩‍💻 می‌خواهم'],
])('inert(%j)', (text, expected) => {
  expect(inert(text)).toBe(expected);
  expect(inert(expected)).toBe(expected);
});
