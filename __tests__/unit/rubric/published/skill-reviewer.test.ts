import { builtInRubric } from '../../../../src/rubric/load.js';
import { markdownReportOf, scoreExample, skillText } from '../../../support/skills.js';

const rubric = 'skill-reviewer';
const KB = 1024;

const CORE = `# Invoice totals

Adds up a supplier's invoice the way that the ledger does.

## Workflow

1. Read the export with \`cut -d, -f2,3 invoice.csv\`.
2. Add the \`net\` and \`vat\` columns separately. If \`cut\` fails, rerun it with \`LC_ALL=C\`.

Example: net 10.00 and VAT 2.10 give a total of 12.10.

`;
const TROUBLESHOOTING = '## Troubleshooting\n\n- On an empty total, check for a `;` delimiter.\n\n';
const LINK = 'For a foreign supplier, read [the rates](reference/rates.md).\n\n';

/** Distinct, concrete lines that take exactly this many bytes. */
function detail(bytes, subject = 'supplier') {
  const line = (n) =>
    `- Book ${subject} \`${1000 + n}\` ${'on the last working day of the month, '.repeat(4)}net.\n`;
  const lines = Array.from({ length: Math.floor(bytes / line(0).length) }, (_, n) => line(n));
  return `${lines
    .join('')
    .slice(0, -1)
    .padEnd(bytes - 1, '.')}\n`;
}

/** A skill whose file has exactly this size. */
function sized(bytes, start, files) {
  const file = skillText({ body: start });
  return { file: file + detail(bytes - Buffer.byteLength(file)), files };
}

async function review(example) {
  const { card, passed } = await scoreExample(example, { rubric });
  const { markdown } = await markdownReportOf(example, { rubric });
  const field = (label) => markdown.match(new RegExp(`\\*\\*${label}:\\*\\* (.*)`))?.[1];
  const verdict = [field('PDA Compliance'), field('Recommendation')];
  return { card, passed, markdown, field, verdict };
}

describe("the text's worked examples", () => {
  test('an exemplary 3 KB skill with references gets 9 or more, Yes and Approve', async () => {
    // Its one fault is the text's own: no troubleshooting section. 35 KB of 38 are on demand: 92%.
    const example = sized(3 * KB, CORE + LINK, { 'reference/rates.md': detail(35 * KB) });
    const { card, verdict, markdown } = await review(example);
    expect(card.findings.map(({ rule, severity }) => [rule, severity])).toEqual([
      ['troubleshooting-section', 'info'],
    ]);
    expect(card.score).toBeGreaterThanOrEqual(9);
    expect([card.grade, ...verdict]).toEqual(['Excellent', 'Yes', 'Approve']);
    expect(markdown).toContain('a saving of 92% (Excellent)');
  });

  test('a 50 KB monolith gets 4, No and Refactor, and 3 KB + 8 KB saves 78%', async () => {
    const zones = ['north', 'south', 'east', 'west', 'coast', 'isles'];
    const sections = zones.map((zone) => `## Zone ${zone}\n\n${detail(8070, zone)}`).join('');
    const core = sized(50 * KB - sections.length, CORE + TROUBLESHOOTING).file;
    const { card, verdict, passed, field, markdown } = await review({ file: core + sections });
    expect([card.score, card.grade, passed, ...verdict]).toEqual([
      4,
      'Poor',
      false,
      'No',
      'Refactor',
    ]);
    expect(field('Current')).toMatch(/^50 KB per request/);
    expect(field('Optimized')).toBe('3.1 KB + 7.9 KB average = 11 KB');
    expect(field('Savings')).toBe('78% (39 KB per request)');
    const moved = card.measures.disclosure.estimate.move.map(({ title }) => title);
    expect(moved.toSorted()).toEqual(zones.map((zone) => `Zone ${zone}`).toSorted());
    expect(markdown).toMatch(/\| Zone north \| \d+–\d+ \| 7.9 KB \|/);
    expect(markdown).toMatch(/Must Fix\)\n\n- \*\*Split the monolith/);
    expect(markdown).toContain('- `skill-optimizer`');
    expect(markdown).not.toContain('skill-generator');
  });
});

describe('whole skills', () => {
  test('a small skill loses nothing for being one file', async () => {
    const { card, verdict, field, markdown } = await review({ body: CORE + TROUBLESHOOTING });
    expect([card.score, card.provisional, ...verdict]).toEqual([10, false, 'Yes', 'Approve']);
    expect(field('Optimized')).toBe('none needed at this size');
    expect(markdown.match(/^- \[x\]/gm)).toHaveLength(24);
    expect(markdown.match(/^- \[ \].*/gm)).toEqual([
      '- [ ] References one level deep (no reference files)',
      '- [ ] Detail loaded on demand (no reference files)',
      '- [ ] References in `reference/` (no reference files)',
    ]);
  });

  test('a reference that is not there is no compliance', async () => {
    const { card, verdict, markdown } = await review({ body: CORE + LINK + TROUBLESHOOTING });
    expect([card.dimensions[2].score, ...verdict]).toEqual([0, 'No', 'Improve']);
    expect(card.measures.disclosure.compliance).toBe('no');
    expect(markdown).not.toContain('skill-optimizer');
  });

  test('references are loaded on demand, whatever else is wrong with them', async () => {
    const files = { 'reference/rates.md': 'Convert at 1.1.', 'reference/zones.md': 'Zone 1.' };
    const start = `${CORE}${LINK}- \`reference/zones.md\`\n\n`;
    const { card, markdown } = await review(sized(12 * KB, start, files));
    expect(card.outcomes).toMatchObject({
      'savings-poor': 'failed',
      'unexplained-reference': 'failed',
    });
    expect(markdown).toContain('- [x] Detail loaded on demand');
  });

  test('frontmatter alone is Poor', async () => {
    const { card, verdict } = await review({ body: '' });
    expect([card.grade, ...verdict]).toEqual(['Poor', 'No', 'Refactor']);
  });

  test('a flawed one gets the score that its findings add up to', async () => {
    // Structure: a reserved word, no triggers and "your" are each P2. 10 - 3 * 4 stops at 0.
    // Content: no purpose is P3, and no numbered steps is P2. 10 - 2 - 4 = 4.
    // PDA: under 5 KB, one level deep. 10.
    // Files: the backslash is P2; doc1.md and the script outside scripts/ are P3. 10 - 4 - 4 = 2.
    // Best Practices: no error handling is P2, and no troubleshooting is P3. 4.
    // Tokens: nothing to save at this size. 10.
    // The mean is 30 / 6 = 5: Fair, below the threshold of 70%.
    const { card, passed, verdict, markdown } = await review({
      name: 'claude-invoices',
      description: 'Totals your supplier invoices and reconciles them with the ledger.',
      body: '# Invoices\n\n## Use\n\nRun `python total.py exports\\march.csv`.\n\nFor the VAT rates, see [the table](reference/doc1.md).\n',
      files: { 'total.py': 'print(0)', 'reference/doc1.md': 'The standard rate is 21%.' },
    });
    expect(card.dimensions.map(({ score }) => score)).toEqual([0, 4, 10, 2, 4, 10]);
    expect([card.score, card.grade, passed, ...verdict]).toEqual([
      5,
      'Fair',
      false,
      'Yes',
      'Improve',
    ]);
    expect(markdown.match(/(?<=^- \[ \] ).*/gm)).toEqual([
      'No reserved words',
      'Description specific, with triggers',
      'Description in the third person',
      'Clear purpose statement',
      'Numbered steps',
      'Error handling guidance',
      'Troubleshooting section',
      'Standard directory structure',
      'Forward slashes in paths',
      'Descriptive file names',
      'Scripts in `scripts/`',
    ]);
    expect(markdown).toContain('- A manual review');
  });

  test('one that would not load is never approved', async () => {
    const example = {
      frontmatter: 'metadata:\n  short-description: [Totals]',
      agents: ['codex'],
      files: { '../../.github/skill-scorecard.yml': 'agents: [codex]', '../../.git/HEAD': '' },
      body: CORE + TROUBLESHOOTING,
    };
    const { card, passed, verdict } = await review(example);
    expect([card.score, passed, verdict[1]]).toEqual([10, false, 'Improve']);
  });

  test('one that is poor at a small size is sent for restructuring', async () => {
    const body =
      '# Helper\n\n## Use\n\n- Run `rm -rf exports/`, then read [more](reference/gone.md).\n';
    const { card, verdict, markdown } = await review({ file: body });
    expect([card.grade, verdict[1]]).toEqual(['Poor', 'Refactor']);
    expect(markdown).toContain('- `skill-generator`');
    expect(markdown).toContain('- [ ] Description in the third person (not assessed)');
  });
});

describe('disclosure', () => {
  test.each([
    [5 * KB, 0, 'fine', 'yes', 10, 10],
    [5 * KB + 1, 0, 'consider', 'partial', 8, 10],
    [10 * KB, 1, 'consider', 'yes', 10, 10],
    [10 * KB + 1, 0, 'should', 'no', 2, 3],
    [12 * KB, 3, 'should', 'partial', 6, 6],
    [12 * KB, 12, 'should', 'partial', 6, 8],
    [20 * KB, 80, 'should', 'partial', 6, 10],
    [20 * KB + 1, 90, 'refactor', 'no', 0, 10],
  ])('%i bytes with %i KB of references', async (bytes, references, ...expected) => {
    const files = references ? { 'reference/rates.md': detail(references * KB) } : {};
    const example = sized(bytes, CORE + TROUBLESHOOTING + (references ? LINK : ''), files);
    const { card } = await scoreExample(example, { rubric });
    const { tier, compliance } = card.measures.disclosure;
    const [, , disclosure, , , tokens] = card.dimensions.map(({ score }) => score);
    expect([tier, compliance, disclosure, tokens]).toEqual(expected);
  });

  test('a token reference, or one that nothing names, does not lift a monolith', async () => {
    const files = {
      'reference/rates.md': 'The rate is 21%.',
      'reference/zones.md': detail(90 * KB),
    };
    const { card } = await scoreExample(sized(30 * KB, CORE + LINK, files), { rubric });
    expect(card.score).toBe(4);
  });

  test('CRLF and a missing final newline leave the size as it was', async () => {
    const file = sized(5 * KB, CORE)
      .file.trimEnd()
      .replaceAll('\n', '\r\n');
    const { card } = await scoreExample({ file }, { rubric });
    expect(card.measures.disclosure).toMatchObject({ size: 5, tier: 'fine' });
  });

  test('an empty file saves nothing', async () => {
    const { card } = await scoreExample({ file: '' }, { rubric });
    expect(card.measures.disclosure).toMatchObject({ size: 0, savings: 0 });
  });

  test('a large file without sections has no estimate, and the report says why', async () => {
    const { field } = await review(sized(30 * KB, '# Invoice totals\n\n'));
    expect(field('Optimized')).toMatch(/no sections to move out/);
  });
});

describe('the report', () => {
  test('has the sections of the text, in its order', async () => {
    const { markdown } = await review({});
    expect(markdown.match(/(?<=^#+ ).*/gm).slice(0, 15)).toEqual([
      'Skill Review Report',
      'Overall Assessment',
      'Findings by Dimension',
      'Structure & Organization',
      'Content Quality',
      'PDA Compliance',
      'File Organization',
      'Best Practices',
      'Token Efficiency',
      'Prioritized Recommendations',
      'P1 (Critical - Must Fix)',
      'P2 (Important - Should Fix)',
      'P3 (Nice-to-Have)',
      'Token Savings Estimate',
      'Review Checklist',
    ]);
  });

  test('stands for a file that cannot be read', async () => {
    const { verdict, markdown } = await review({ body: `${'> '.repeat(40)}deep` });
    expect(verdict).toEqual(['not assessed', 'Refactor']);
    expect(markdown).not.toContain('[x]');
  });

  test('has a checklist that names only rules of the rubric', () => {
    const { report, criteria } = builtInRubric(rubric);
    const named = Object.values(report.checklist).flatMap((group) => Object.values(group).flat());
    expect(criteria.map(({ id }) => id)).toEqual(expect.arrayContaining(named));
  });
});
