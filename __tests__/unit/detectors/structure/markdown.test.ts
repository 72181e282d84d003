import { applyEdits } from '../../../../src/skill/edits.js';
import { findingsOf, scoreExample, skillText } from '../../../support/skills.js';

/** In these texts `'''` stands for a fence, and `|` for the end of a line. */
const text = (short) => `${short.replaceAll("'", '`').replaceAll('|', '\n')}\n`;
const FIRST_LINE = 6;

async function fixed(rule, short) {
  const body = text(short);
  const findings = await findingsOf(rule, { body });
  const after = applyEdits(
    skillText({ body }),
    findings.flatMap(({ fix }) => fix ?? []),
  );
  return { lines: findings.map(({ line }) => line - FIRST_LINE + 1), after };
}

const expected = (lines, short) => ({ lines, after: skillText({ body: text(short) }) });

describe('a broken fence', () => {
  test.each([
    ["'''md|# A|'''sh|ls|'''|End|'''||Text.", [1], "''''md|# A|'''sh|ls|'''|End|''''||Text."],
    ["'''md|Output:|'''|ls|'''||End|'''", [1], "''''md|Output:|'''|ls|'''||End|''''"],
    ["'''sh|ls||## Next||Text.", [1], "'''sh|ls|'''||## Next||Text."],
    ["'''sql|go;||## Next||'''sh|ls|'''", [1], "'''sql|go;|'''||## Next||'''sh|ls|'''"],
    ["'''sh|ls|''||## Next", [1], "'''sh|ls|'''||## Next"],
    ["'''sh|ls|'''text||## Next", [1], "'''sh|ls|'''||## Next"],
    ["'''sh|ls|'''|'''||## Next", [4], "'''sh|ls|'''||## Next"],
    ["1. Run:|   '''sh|ls|   '''||Text.", [2], "1. Run:|   '''sh|   ls|   '''||Text."],
    ["'''sh|a||## B||'''sh|b||## C", [1, 6], "'''sh|a|'''||## B||'''sh|b|'''||## C"],
  ])('%s is found at its cause, and mended', async (before, lines, after) => {
    expect(await fixed('broken-fence', before)).toEqual(expected(lines, after));
  });

  test.each([
    "''''md|'''sh|ls|'''|''''",
    "~~~md|'''sh|ls|'''|~~~",
    "<good>|'''ts|a();||b();|'''|</good>||Text.",
    "> '''sh|> ls|> '''||Text.",
  ])('is not in %s', async (short) => {
    expect(await findingsOf('broken-fence', { body: text(short) })).toEqual([]);
  });

  test('is the only finding, though the links of its template now stand outside it', async () => {
    const body = text("'''md|'''sh|ls|'''|[Setup](docs/setup.md)|'''||Read [VAT](vat.md).");
    const { card } = await scoreExample({ body });
    const places = card.findings.filter(({ rule }) => /fence|missing-file/.test(rule));
    expect(places.map(({ rule, line }) => `${rule} ${line}`).sort()).toEqual([
      'broken-fence 6',
      'missing-file 13',
    ]);
  });
});

describe('step numbers', () => {
  test.each([
    ['1. A|2. B|2. C|3. D', [3], '1. A|2. B|3. C|4. D'],
    [
      '## Step 1: A|Skip to step 4.|## Step 3: B|## Step 4: C|Repeat steps 3-4.',
      [3],
      '## Step 1: A|Skip to step 3.|## Step 2: B|## Step 3: C|Repeat steps 2-3.',
    ],
  ])('in %s are renumbered, with their references', async (before, lines, after) => {
    expect(await fixed('step-numbers', before)).toEqual(expected(lines, after));
  });

  test.each([
    ['## Step 1: A|Go to Step 2.|## Step 3: B', [3]],
    ['## Step 1: A|See Step 2.|## Step 2: B|## Step 2: C', [4]],
    ['## Step 1: A|Go to Step 7.|## Step 2: B', [2]],
  ])('in %s get no fix, since a reference is in doubt', async (short, lines) => {
    expect(await fixed('step-numbers', short)).toEqual(expected(lines, short));
  });

  test.each([
    '1. A|1. B|1. C',
    '## Step 1|## Step 2a|## Step 2b|## Step 3',
    '## Step 1|## Steps 2-3|## Step 4',
    '## Step 1|## Step 2|## Step 1|## Step 2',
    '## Step 1|### Step 2|## Step 3',
    '## Step 1|## Step 2: Option A|## Step 2: Option B',
    '## Step 1|See step 9 of the vendor guide.|## Step 2',
  ])('are fine in %s', async (short) => {
    expect(await findingsOf('step-numbers', { body: text(short) })).toEqual([]);
  });
});

test.each([
  ['garbled-text', 'Donâ€™t round ðŸš€.', 'Don’t round 🚀.'],
  ['stray-tag', '</content>|Text.', 'Text.'],
])('%s mends %s', async (rule, before, after) => {
  expect(await fixed(rule, before)).toEqual(expected([1], after));
});

test.each([
  ['garbled-text', 'In the wrong encoding, é shows as Ã©.'],
  ['garbled-text', 'NÃO arredonde: «château», Âge.'],
  ['stray-tag', "'''html|</div>|'''"],
  ['conflict-marker', "A conflict looks like:||'''|<<<<<<< HEAD|a|=======|b|>>>>>>> main|'''"],
])('%s leaves %s alone', async (rule, short) => {
  expect(await findingsOf(rule, { body: text(short) })).toEqual([]);
});

test('a bundled file is checked, and test data is not', async () => {
  const broken = text("'''sh|ls||## Next");
  const files = { 'references/vat.md': broken, 'tests/fixtures/broken.md': broken };
  expect(await findingsOf('broken-fence', { files })).toMatchObject([
    { path: 'skills/invoice-totals/references/vat.md', line: 1, fix: { line: 2 } },
  ]);
});
