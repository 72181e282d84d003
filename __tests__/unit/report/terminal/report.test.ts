import { formatReport } from '../../../../src/report/formats.js';
import { card, finding, report, reportSaying, RUBRIC, skill } from '../../../support/reports.js';

const print = (given, view = {}) => formatReport('text', given, { rubrics: [RUBRIC], ...view });

test('shows the line at fault and its fix, and ends with the verdict', async () => {
  const findings = [
    finding({ fix: { line: 3, endLine: 3, text: 'description: Better', safe: true } }),
  ];
  const scorecards = [card(65, { findings, improvements: [{ rules: ['trigger'], gain: 35 }] })];
  expect(await print(report([skill('pdf', 65, { scorecards })]))).toBe(`\
✗ skills/pdf/SKILL.md  D (65/100), below C  1 warning
  Discovery 25/60 · Safety 40/40
  Costs about 30 tokens always loaded, 1,200 on trigger

  warning  skills/pdf/SKILL.md:3  trigger
    The \`description\` gives no occasion.
       3 │ description: Reads PDFs
    Safe fix. Replace line 3 with:
       + │ description: Better
    Why: An agent chooses by it.
    To accept it, add to waivers: - { path: skills/pdf/SKILL.md, rule: trigger, reason: TODO }

  To gain most:
     +35  Say when to use the skill (line 3)

1 skill under house: 1 warning.
\`fix\` applies 1 safe fix.
Failed: pdf gets D (65/100), below C
`);
});

test.each([
  'A (90/100) → F (50/100), provisional, below C  renamed from x',
  'error  skills/x/x.md:3  load, new',
  'other, already there',
  'Fixed: x (trigger)',
  'Waived: trigger at skills/x/x.md:3 (x)',
  'x (judgement)',
  'Opinion of x under house: D (60/100)',
  'Removed:\n  x',
  'Skipped (x):\n  x',
  'Note: x',
])('tells of %j', async (expected) => expect(await print(reportSaying('x'))).toContain(expected));

test('among 500 skills, a sound one takes a line and the failures come last', async () => {
  const sound = (index) =>
    skill(`s${index}`, 95, {
      scorecards: [card(95, { findings: [finding({ severity: 'info' })] })],
    });
  const output = await print(
    report([skill('bad', 50), ...Array.from({ length: 499 }, (_, index) => sound(index))]),
  );
  const lines = output.split('\n');
  expect(lines.length).toBeLessThan(520);
  expect(lines.slice(-20).join('\n')).toMatch(
    /✗ skills\/bad.+gives no occasion.+499 info.+A: 499 · F: 1/s,
  );
});

test('among many skills, one that fails on info alone still says what to do', async () => {
  const parts = {
    findings: [finding({ severity: 'info' })],
    improvements: [
      { rules: ['trigger'], gain: 0 },
      { rules: ['trigger'], gain: 4 },
    ],
  };
  const others = Array.from({ length: 11 }, (_, index) => skill(`s${index}`, 100));
  expect(
    await print(report([skill('bad', 65, { scorecards: [card(65, parts)] }), ...others])),
  ).toContain(
    '  Needed  Say when to use the skill (skills/pdf/SKILL.md, line 3)\n      +4  Say when',
  );
});

test('wraps prose to the terminal, and not for a pipe', async () => {
  const findings = [finding({ message: 'word '.repeat(40).trim() })];
  const given = report([skill('pdf', 80, { scorecards: [card(80, { findings })] })]);
  const widest = (output) => Math.max(...output.split('\n').map(({ length }) => length));
  // A waiver stays on one line, to be copied whole.
  const narrow = (await print(given, { columns: 60 })).replace(/.*- \{ path: .* \}\n/, '');
  expect(widest(narrow)).toBeLessThanOrEqual(60);
  expect(widest(await print(given))).toBe(203);
});

test('wraps Chinese by its display width, though it has no spaces', async () => {
  const findings = [finding({ message: '描述'.repeat(30) })];
  const given = report([skill('pdf', 80, { scorecards: [card(80, { findings })] })]);
  const lines = (await print(given, { columns: 60 })).split('\n');
  expect(lines.filter((line) => line.includes('描'))).toEqual(
    [14, 14, 2].map((count) => `    ${'描述'.repeat(count)}`),
  );
});

test('without a gate, a poor skill is not ticked as passing', async () => {
  const poor = skill('pdf', 50, { passed: true, failures: [] });
  expect(await print(report([poor], { gate: 'off' }))).toMatch(
    /^• skills.+\nNot gated: pdf gets F/s,
  );
});
