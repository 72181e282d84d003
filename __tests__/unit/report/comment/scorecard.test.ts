import fc from 'fast-check';
import { renderAudit } from '../../../../src/report/comment/audit.js';
import { renderScorecard } from '../../../../src/report/comment/scorecard.js';
import { nodesOf, tablesOf, textOf, unfoldedText } from '../../../support/gfm.js';
import { card, finding, OPTIONS, report, reportSaying, skill } from '../../../support/reports.js';

const render = (skills, parts = {}, options = {}) =>
  renderScorecard(report(skills, parts), { ...OPTIONS, ...options });
const firstLine = (markdown) => textOf(nodesOf(markdown.split('\n')[0])[0]);
const allText = (markdown) => textOf(nodesOf(markdown)[0]);

test('opens with the verdict, then a row a skill with failures first', () => {
  const markdown = render([skill('csv', 100), skill('pdf', 86), skill('zip', 55)]);
  expect(firstLine(markdown)).toBe('❌ Failed: 1 of 3 skills fails the gate: zip (below C)');
  expect(tablesOf(markdown)).toEqual([
    [
      ['Skill', 'Grade', 'Score', 'Errors', 'Warnings', 'Gate'],
      ['zip', 'F', '55/100', '0', '1', '❌ below C'],
      ['pdf', 'B', '86/100', '0', '1', '✅ passes'],
      ['csv', 'A', '100/100', '0', '0', '✅ passes'],
    ],
  ]);
});

test('with no base, shows dimensions, token cost, and gains with their findings', () => {
  const shown = unfoldedText(render([skill()]));
  expect(shown).toContain('Discovery 46/60 · Safety 40/40');
  expect(shown).toContain(
    '+14 points: ⚠️ Say when to use the skill (line 3): The description gives',
  );
  expect(shown.match(/gives no occasion/g)).toHaveLength(1);
  expect(shown).toContain('about 30 tokens always loaded, 1,200 on trigger');
});

test('a finding has a permalink, and its fix unless an inline comment has that', () => {
  const fix = (line) => ({ line, endLine: line, text: `mended ${line}` });
  const findings = [3, 40].map((line) =>
    finding({ line, endLine: line, fix: fix(line), message: `Fault ${line}.` }),
  );
  const inlineOf = (_, { line }) => (line === 3 ? 'suggestion' : undefined);
  const skills = [skill('pdf', 86, { scorecards: [card(86, { findings })] })];
  const markdown = render(skills, {}, { inlineOf });
  const anchors = nodesOf(markdown, 'link').flatMap(({ url }) => url.split('#')[1] ?? []);
  expect(anchors).toEqual(['L3', 'L40']);
  expect(unfoldedText(markdown)).toContain('Fault 3. A fix is suggested on the line.');
  expect(unfoldedText(markdown)).toContain('mended 40');
  expect(markdown).not.toContain('mended 3');
  // The rule has no page to link to.
  expect(unfoldedText(markdown)).toContain('An agent chooses by it.');
});

test('with a base, a row shows before and after, and what is new and fixed', () => {
  const findings = [finding({ status: 'new' }), finding({ status: 'existing', line: 9 })];
  const change = { status: 'modified', before: [card(92)], fixed: [finding({ title: 'Gone' })] };
  const added = { change: { status: 'added', before: [], fixed: [] } };
  const markdown = render([
    skill('pdf', 75, { scorecards: [card(75, { findings })], change }),
    skill('csv', 100, added),
  ]);
  expect(tablesOf(markdown)[0]).toEqual([
    ['Skill', 'Grade', 'Result'],
    ['pdf', 'A 92 → C 75', '⚠️ passes, 1 new warning, 1 fixed'],
    ['csv (new)', 'A 100', '✅ passes'],
  ]);
});

test('has a column a rubric and one for a model, and marks what is provisional or estimated', () => {
  const other = card(60, {
    rubric: 'other',
    provisional: true,
    assessed: 9,
    notAssessed: { taste: 'It needs judgement.' },
    dimensions: [{ name: 'Depth', score: 6, max: 10, estimated: true }],
  });
  const findings = [finding({ model: 'acme/large', message: 'Too thin.' })];
  const opinion = {
    model: 'acme/large',
    scorecards: [card(72, { findings })],
    notes: ['Timed out.'],
  };
  const markdown = render([skill('pdf', 86, { scorecards: [card(86), other], opinion })], {
    rubrics: ['house', 'other'],
  });
  expect(tablesOf(markdown)[0].map((row) => row.slice(1))).toEqual([
    ['Gate', 'house (gates)', 'Opinion of acme/large', 'Errors', 'Warnings', 'other'],
    ['✅ passes', 'B 86/100', 'C 72/100', '0', '0', 'D 60/100 †‡'],
  ]);
  expect(unfoldedText(markdown)).toMatch(
    /† Provisional.+‡ Partly estimated.+9 of 10 criteria assessed/s,
  );
  for (const text of [
    'Depth 6/10 (estimated)',
    'It needs judgement. (taste)',
    'Too thin.',
    'Timed out.',
  ]) {
    expect(allText(markdown)).toContain(text);
  }
});

test('a provisional grade says how much was assessed', () => {
  const scorecards = [card(86, { provisional: true, assessed: 7 })];
  expect(unfoldedText(render([skill('pdf', 86, { scorecards })]))).toContain(
    'provisional: 7 of 10 criteria assessed',
  );
});

test('a load error is unfolded under any rubric, and counted once', () => {
  const error = finding({ rule: 'yaml', severity: 'error', message: 'The YAML is broken.' });
  for (const findings of [[], [error]]) {
    const parts = { passed: false, failures: ['would not load'], loadErrors: [error] };
    const markdown = render([skill('pdf', 95, { ...parts, scorecards: [card(95, { findings })] })]);
    expect(unfoldedText(markdown)).toContain('The YAML is broken.');
    expect(tablesOf(markdown)[0][1]).toEqual(['pdf', 'A', '95/100', '1', '0', '❌ would not load']);
  }
});

test('tells of notes, waivers, and removed and skipped skills', () => {
  const waived = [finding({ reason: 'Only people invoke it.' })];
  const markdown = render([skill('pdf', 100, { scorecards: [card(100, { waived })] })], {
    notes: ['The `config` applies after merging.'],
    removed: ['old/SKILL.md'],
    skipped: [{ path: 'fixtures/SKILL.md', reason: 'a fixture' }],
  });
  expect(unfoldedText(markdown)).toMatch(
    /The config applies after merging.+Removed: old\/SKILL.md/s,
  );
  expect(allText(markdown)).toContain('trigger, line 3: Only people invoke it.');
  expect(allText(markdown)).toContain('fixtures/SKILL.md: a fixture');
});

test('skills of one name are told apart by their folders', () => {
  const copies = ['a', 'b'].map((folder) => skill('pdf', 86, { path: `${folder}/pdf/SKILL.md` }));
  expect(tablesOf(render(copies))[0].map(([name]) => name)).toEqual(['Skill', 'a/pdf', 'b/pdf']);
});

test('says when the gate is overridden, and when no skill is changed any more', () => {
  expect(firstLine(render([skill('pdf', 50)], {}, { overriddenBy: 'skip' }))).toBe(
    '⚠️ Passed by override (label skip): pdf gets F (50/100), below C',
  );
  expect(firstLine(render([], {}, { isComment: true }))).toBe(
    '✅ Passed: no skill is changed any more',
  );
  expect(firstLine(render([]))).toBe('✅ Passed: no skill to score');
  expect(tablesOf(render([]))).toEqual([]);
});

describe('shrinking', () => {
  const many = (count, scoreOf) =>
    Array.from({ length: count }, (_, index) => skill(`技能-${index}`, scoreOf(index)));

  const withOwnFaults = (each, count) => {
    const findings = Array.from({ length: count }, (_, line) =>
      finding({ path: each.path, line, endLine: line, message: `${each.name} ${line}` }),
    );
    return { ...each, scorecards: [{ ...each.scorecards[0], findings }] };
  };

  test('300 skills keep every row, and the failures what they must do', () => {
    const skills = many(300, (index) => (index % 30 === 29 ? 50 : 86));
    const markdown = render(skills.map((each) => withOwnFaults(each, 1)));
    const rows = tablesOf(markdown).flatMap((table) => table.slice(1));
    expect(Buffer.byteLength(markdown)).toBeLessThanOrEqual(60_000);
    expect(rows).toHaveLength(300);
    expect(rows.findLastIndex((row) => row.at(-1) === '❌ below C')).toBe(9);
    expect(allText(markdown).match(/must reach C:\+50 points/g)).toHaveLength(10);
    const described = markdown.match(/Discovery/g).length;
    expect(unfoldedText(markdown)).toContain(
      `Left out: ${300 - described} of 300 scores of skills`,
    );
  });

  test('one skill with very many findings is abridged, and the next is not starved', () => {
    const markdown = render([withOwnFaults(skill('big', 41), 900), skill('pdf', 60)]);
    expect(markdown).toContain('and 897 more');
    expect(markdown).toMatch(/Left out: \d+ of 901 findings for a coding agent/);
    expect(markdown).toContain('+40 points');
  });

  test('counts the skills that lose even their row', () => {
    const markdown = render(
      many(300, () => 50),
      {},
      { maxBytes: 6000 },
    );
    const rows = tablesOf(markdown).flatMap((table) => table.slice(1));
    expect(markdown).toContain(`Left out: ${300 - rows.length} of 300 rows`);
  });

  test('never passes the limit, leaves a fold open or loses the verdict', () => {
    const whole = { ...reportSaying('文'.repeat(20), 8), removed: Array(200).fill('old/SKILL.md') };
    const property = fc.property(fc.integer({ min: 300, max: 40_000 }), (maxBytes) => {
      const markdown = renderScorecard(whole, { ...OPTIONS, maxBytes });
      expect(Buffer.byteLength(markdown)).toBeLessThanOrEqual(maxBytes);
      expect(markdown.split('<details>').length).toBe(markdown.split('</details>').length);
      expect(markdown).toMatch(/^### ❌ Failed/);
      if (maxBytes > 2000) expect(markdown).toContain('| Skill |');
    });
    fc.assert(property, { seed: 1, numRuns: 15 });
  });
});

test('an audit has the distribution of grades, the common faults and a ranking', () => {
  const skills = [skill('a', 100), skill('b', 86), skill('c', 86), skill('d', 50)];
  const [grades, faults, ranking] = tablesOf(renderAudit(report(skills), OPTIONS));
  expect(grades.slice(1).map(([grade, count]) => grade + count)).toEqual([
    'A1',
    'B2',
    'C0',
    'D0',
    'F1',
  ]);
  expect(faults[1]).toEqual(['⚠️ Say when to use the skill', 'trigger', '3']);
  expect(ranking.slice(1).map(([rank, name]) => rank + name)).toEqual(['4d', '2b', '2c', '1a']);
});

describe('what to do first', () => {
  const failing = (parts, change) => skill('pdf', 60, { scorecards: [card(60, parts)], change });
  const error = finding({
    rule: 'secret',
    severity: 'error',
    title: 'Revoke it',
    message: 'A key.',
  });

  test('is the error that holds the total, and the dimensions say so', () => {
    const improvements = [{ rules: ['secret'], gain: 0 }];
    const shown = unfoldedText(
      render([failing({ findings: [error], improvements, cappedBy: ['secret'], score: 50 })]),
    );
    expect(shown).toContain('To pass\n❌ Revoke it (line 3): A key.');
    expect(shown).toContain('These add up to 60, but the total is held at 50 until you revoke it.');
  });

  test('is as many improvements as reach the threshold, even to old text', () => {
    const findings = ['first', 'second', 'third'].map((rule) =>
      finding({ rule, message: `The ${rule}.`, status: 'existing' }),
    );
    const improvements = findings.map(({ rule }) => ({ rules: [rule], gain: 6 }));
    const change = { status: 'modified', before: [card(60)], fixed: [] };
    const shown = unfoldedText(render([failing({ findings, improvements }, change)]));
    expect(shown).toMatch(/pdf has 60\/100 and must reach C:\n.+The first\..+The second\./);
    expect(shown).not.toContain('The third.');
    expect(shown).toContain('Already there: 1 warning');
  });

  test('is the first findings, when no one change gains a point', () => {
    const shown = unfoldedText(render([failing({ findings: [finding({ severity: 'info' })] })]));
    expect(shown).toMatch(/must reach C:[^+]*gives no occasion/);
  });
});

test('a grade that is a count is not followed by the same count', () => {
  const count = (score) => card(score, { grade: `${score} of 8`, max: 8 });
  const change = { status: 'modified', before: [count(3), card(86)], fixed: [] };
  const skills = [skill('pdf', 86, { scorecards: [count(4), card(86)], change })];
  const markdown = render(skills, { rubrics: ['count', 'house'] });
  expect(firstLine(markdown)).toBe('✅ Passed: pdf gets 4 of 8, threshold C');
  expect(tablesOf(markdown)[0][1][2].replace(/\s/g, ' ')).toBe('3 of 8 → 4 of 8');
});

test('new advice is shown only where it helps to explain a lower grade', () => {
  const after = (score, grade) => {
    const findings = [finding({ severity: 'info', status: 'new', message: 'A step is vague.' })];
    const before = [{ rubric: 'recommended', score, max: 100, grade }];
    const change = { status: 'modified', before, fixed: [], effects: [] };
    return render([skill('pdf', 86, { scorecards: [card(86, { findings })], change })]);
  };
  expect(after(96, 'A')).toContain('A step is vague.');
  expect(after(87, 'B')).not.toContain('A step is vague.');
});
