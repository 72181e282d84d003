import fc from 'fast-check';
import { examplesOf } from '../../../src/rubric/examples.js';
import { builtInRubricIds } from '../../../src/rubric/load.js';
import { filesOf, reviewFiles, skillText } from '../../support/skills.js';

const PATH = 'skills/invoice-totals/SKILL.md';

/** The lines of every rule's failing example: text that is known to make detectors speak. */
const provoking = [
  ...new Set(
    builtInRubricIds()
      .flatMap((id) => Object.values(examplesOf(id)))
      .flatMap(({ failing }) => Object.values(filesOf(failing).files))
      .flatMap((text) => text.split('\n').slice(0, 20))
      .filter((line) => line.length < 400),
  ),
];

const markup = fc.constantFrom(
  ...['', '', '---', '```', '# ', '- ', '1. ', '> ', '    ', '\t', '|---|', '<!--', '-->'],
  ...['`', '"', '[', '](', '%', '\\', ': ', '&a ', '*a', '\u200B', '\r', '😀', '汉字', '__proto__'],
);
const piece = fc.oneof(
  { weight: 4, arbitrary: fc.constantFrom(...provoking) },
  { weight: 3, arbitrary: markup },
  { weight: 1, arbitrary: fc.string({ unit: 'grapheme', maxLength: 8 }) },
);
const line = fc.array(piece, { maxLength: 3 }).map((pieces) => pieces.join(''));
const text = fc.array(line, { maxLength: 30, size: 'max' }).map((lines) => lines.join('\n'));
const bytes = fc.uint8Array({ maxLength: 200, size: 'max' });

const skill = fc.oneof(
  text.map((body) => skillText({ body })),
  fc.record({ description: line.map((each) => JSON.stringify(each)), body: text }).map(skillText),
  fc.record({ name: line, description: line, frontmatter: line, body: text }).map(skillText),
  text,
  bytes,
  bytes.map((tail) => Buffer.concat([Buffer.from(skillText()), tail])),
);
const folder = fc.record({
  [PATH]: skill,
  'skills/invoice-totals/references/notes.md': fc.oneof(text, bytes),
  'skills/invoice-totals/scripts/sum.sh': text,
  'skills/other/SKILL.md': fc.constant(skillText({ name: 'other' })),
});

function linesOf(content) {
  const decoded = Buffer.from(content).toString();
  // A bundled file is read past its NULs, as a shell reads it.
  return decoded
    .replace(/^\uFEFF/, '')
    .replaceAll('\0', '')
    .split(/\r\n?|\n/);
}

function expectWithin(value, least, most) {
  expect(value).toBeGreaterThanOrEqual(least);
  expect(value).toBeLessThanOrEqual(most);
}

function expectOnItsLines({ rule, path, line, endLine, evidence, fix }, files) {
  if (line === undefined) return expect(evidence).toBeUndefined();
  const lines = linesOf(files[path]);
  for (const range of [{ line, endLine }, fix ?? []].flat()) {
    expectWithin(range.line, 1, range.endLine);
    expectWithin(range.endLine, range.line, lines.length);
  }
  const there = lines.slice(line - 1, endLine).join('\n');
  expect({ rule, there }).toEqual({ rule, there: expect.stringContaining(evidence) });
}

describe.each(builtInRubricIds())('under %s', (rubric) => {
  test('any bytes give a report, with evidence on its lines and scores in range', async () => {
    const rulesSeen = new Set();
    const holds = async (files) => {
      const { skills } = await reviewFiles(files, { rubric });
      expect(skills.map(({ path }) => path)).toEqual([PATH, 'skills/other/SKILL.md']);
      const [{ scorecards, loadErrors, passed }] = skills;
      const [card] = scorecards;
      expectWithin(card.score, 0, card.max);
      for (const { score, max } of card.dimensions) expectWithin(score ?? 0, 0, max);
      if (loadErrors.length > 0) expect(passed).toBe(false);
      for (const finding of [...card.findings, ...loadErrors]) {
        rulesSeen.add(finding.rule);
        expect(finding.message).not.toMatch(/^$|\bNaN\b|\[object Object\]/);
        expectOnItsLines(finding, files);
      }
    };
    await fc.assert(fc.asyncProperty(folder, holds), { seed: 4099, numRuns: 60 });
    expect(rulesSeen.size).toBeGreaterThan(10);
  });
});
