import { readFileSync } from 'node:fs';
import { startupEngineeringLayout } from '../../../../src/report/layouts/startup-engineering.js';
import { serialise } from '../../../../src/report/markdown/nodes.js';
import { builtInRubric } from '../../../../src/rubric/load.js';
import { scoreExample } from '../../../support/skills.js';

const rubric = 'startup-engineering';
const score = (example) => scoreExample(example, { rubric });
const outcomeOf = async (rule, body, more) => (await score({ body, ...more })).card.outcomes[rule];
/** A body that makes the whole file this long: the frontmatter and a blank line take 5. */
const ofLines = (lines, first = '') => [first, { repeat: '- Row {n}.\n', times: lines - 5 }];

const CHURN = {
  name: 'churn-report',
  file: readFileSync(new URL('fixtures/churn-report.md', import.meta.url), 'utf8'),
};

test('a whole skill passes the criteria that its text meets', async () => {
  const { card, passed } = await score(CHURN);
  expect(card.dimensions.map((each) => each.score)).toEqual([
    0, // Four libraries, and no default.
    1, // Its steps take the period from the user.
    1, // One concrete gotcha.
    0, // The report is described in prose.
    1, // 28 lines.
    1, // An exact command for the snapshot, and judgement for the grouping.
    0, // One excuse, of the two needed.
    1, // Under 200 lines.
  ]);
  expect([card.score, card.max, card.grade, passed]).toEqual([5, 8, '5 of 8', true]);
});

// The first case of each outcome is the rubric's own example (Ganapathy, v0.3).
const CASES = {
  'defaults-not-menus': {
    passed: [
      'Use pdfplumber for text extraction. For scanned PDFs, use pdf2image with pytesseract instead',
      'You can use npm, pnpm, or Yarn. Prefer pnpm.',
      'Do NOT use `npm`, `pnpm` or `yarn`. Install with `bun add`.',
      'Do NOT use `npm`, `pnpm`, or `yarn`. Install with `bun add`.',
      'Install with `bun add`.\n\n## Never\n\n- Use `npm`, `pnpm`, or `yarn`.',
      'Several libraries are available:\n\n- httpx (default)\n- urllib3',
      'Check whether the file is empty, hidden, or locked.',
    ],
    failed: [
      'You can use pypdf, pdfplumber, PyMuPDF, or pdf2image',
      'Use `curl`, `wget`, or `httpie` to fetch the page.',
      'For the unit tests, Jest, Vitest and Mocha all work.',
      'Use either Pillow or ImageMagick.',
      'Several libraries are available:\n\n- httpx\n- urllib3',
      'Options include Redis, Memcached, or SQLite.',
      '可以使用 pypdf、pdfplumber、PyMuPDF 或 pdf2image 来提取文本。',
    ],
  },
  'procedures-not-answers': {
    passed: [
      "Join tables using the _id foreign key convention, apply filters from the user's request, aggregate numeric columns",
      '1. Read the schema to find the relevant tables.\n2. Join them on their foreign keys.\n3. Filter where `deleted_at IS NULL`.',
      '1. Find the failing build.\n2. Read its log.\n\n## Example\n\nOpen ticket 4411, filter where branch = Main, count the failures.',
    ],
    failed: [
      'Join orders to customers on customer_id, filter where region = EMEA, sum the amount column',
      "1. Join `sales` to `stores` on `store_id`.\n2. Filter where `country = 'France'`.\n3. Sum `revenue`.",
      'Open ticket 4411, copy its title, close it as a duplicate.',
      'Export the payroll for March 2026, sum the bonus column, send it to Finance.',
      'Invoices list goods and prices.',
    ],
  },
  'concrete-gotcha': {
    passed: [
      '## Gotchas\n\nThe users table uses soft deletes. Queries must include WHERE deleted_at IS NULL',
      '## Common pitfalls\n\n- The health endpoint answers even when the database is down.',
      '**Gotchas:**\n\n- Timestamps in the export are in Tokyo time.',
    ],
    failed: [
      '## Gotchas\n\nBe careful with the database',
      '## Gotchas\n\n- Handle errors appropriately.\n- Be careful with production servers.',
      '## Gotchas\n\n## Steps\n\nRun `make`.',
      '## Problem\n\nUnformatted commits reach the main branch.',
    ],
  },
  'literal-output-template': {
    passed: [
      '```markdown\n## Executive summary\n[One-paragraph overview of key findings]\n```',
      '## Executive summary\n[One-paragraph overview of key findings]',
      'Reply in this format:\n\n```json\n{ "risk": "low", "reasons": [] }\n```',
      '```\n## Risks\n<one line for each>\n```',
    ],
    failed: [
      'Write a report with an executive summary section, followed by findings and recommendations',
      '## Output\n\nThe summary should contain the total and the date.',
      '## Output\n\n```bash\nmake report\n```',
      '```\n# fetch it\ncurl -O <address>\n```',
    ],
  },
  'calibrated-specificity': {
    passed: [
      'Run exactly `python scripts/migrate.py --verify --backup`.\n\nFor code style, follow the conventions of the project.',
      'Run db-tool migrate --backup --no-seed and nothing else.\n\nKeep the code readable.',
    ],
    failed: [
      '1. Update the models as you see fit.\n2. Run the migration.\n3. Run `make test`.',
      'Adapt the approach to the situation.',
      '1. Run `make build`.\n2. Run `make test`.',
    ],
    'not-assessed': ['Always write variable names in camelCase, and run `make lint`.'],
  },
  'rationalizations-table': {
    passed: [
      "| Excuse | Reality |\n|---|---|\n| I'll add tests later | Late tests only mirror the code |\n| It is a small change | Small changes break builds |",
      '- "I\'ll add tests later" → Late tests only mirror the code\n- "It\'s just a rename" → Renames break imports',
      '## Common rationalizations\n\n- **"Nobody reads logs"** — The pager does.\n- **"It passed yesterday"** — The data has changed.',
    ],
    failed: [
      '## Warnings\n\n- Do not skip the tests.\n- Do not rush the review.',
      '## Rationalizations\n\n- "I\'ll add tests later"\n- "It is a small change"',
      '| Excuse | Reality |\n|---|---|\n| It is a small change | |\n| Nobody will notice | |',
      '| User says | Action |\n|---|---|\n| "Add it up" | Run the total |\n| "Check it" | Compare the rows |',
    ],
  },
};

describe.each(Object.entries(CASES))('%s', (rule, cases) => {
  const all = Object.entries(cases).flatMap(([outcome, bodies]) =>
    bodies.map((body) => [outcome, body]),
  );
  test.each(all)('is %s for %j', async (outcome, body) => {
    expect(await outcomeOf(rule, body)).toBe(outcome);
  });
});

test.each([
  ['under-500-lines', 312, 'passed', false],
  ['under-500-lines', 499, 'passed', false],
  ['under-500-lines', 500, 'failed', true],
  ['under-500-lines', 650, 'failed', false],
  ['large-references-split', 199, 'passed', false],
  ['large-references-split', 200, 'failed', true],
  ['large-references-split', 300, 'failed', true],
  ['large-references-split', 400, 'failed', false],
])('%s with %i lines inline is %s (in doubt: %s)', async (rule, lines, outcome, isInDoubt) => {
  const { card } = await score({ body: ofLines(lines) });
  const finding = card.findings.find((each) => each.rule === rule);
  expect([card.outcomes[rule], /^Uncertain/.test(finding?.message)]).toEqual([outcome, isInDoubt]);
});

test('a reference counts as a split only if it is there', async () => {
  const body = ofLines(
    200,
    'Read references/api-errors.md if the API returns a non-200 status code\n',
  );
  const files = { 'references/api-errors.md': '429 means wait.' };
  expect(await outcomeOf('large-references-split', body, { files })).toBe('passed');
  expect(await outcomeOf('large-references-split', body)).toBe('failed');
});

test('what is not assessed stays among the 8 and is no pass', async () => {
  const body =
    'Wenn die Rechnung fehlt, wird der Auftrag nicht mit dem Konto verbunden und ist offen.';
  const { card } = await score({ description: body, body });
  expect(card).toMatchObject({ score: 2, max: 8, assessed: 2, provisional: true });
});

test('the report counts the passes, cites evidence and names the version', async () => {
  const result = await score(CHURN);
  const text = serialise(
    startupEngineeringLayout(result, result.card, builtInRubric(rubric), 'en'),
  );
  expect(text).toContain('**Passes 5 of 8 spec criteria.**');
  expect(text).toMatch(
    /Has a gotchas section \| Pass \(estimated\) \|.*line 18: .*A paused subscription/,
  );
  expect(text).toMatch(/not menus \| Fail \(estimated\) \|.*DuckDB.*line 8/);
  expect(text).toContain('v0.3');
});

describe('evidence', () => {
  const evidenceFor = async (check, body) =>
    (await score({ body })).card.measures['pass-evidence'][check];
  const RUN = 'Flush the queue with `postqueue -f`, which retries the deferred mail at once.';

  test('a menu is quoted with its whole sentence, and a negation elsewhere does not excuse it', async () => {
    const { card } = await score({ body: `${RUN} To avoid a timeout, use curl, wget, or httpie.` });
    expect(card.findings.find(({ rule }) => rule === 'defaults-not-menus').message).toMatch(
      /^`To avoid a timeout, use curl, wget, or httpie\.` offers/,
    );
  });

  test('a default is the sentence that sets one, not any with a word such as "recommend"', async () => {
    const loose = `${RUN} The report ends with what we recommend. Start with the oldest mail.`;
    expect(await evidenceFor('defaults', loose)).toEqual({
      note: 'It offers no choice without a default.',
    });
    expect((await evidenceFor('defaults', `${loose} Prefer swaks over telnet.`)).quote).toBe(
      'Prefer swaks over telnet.',
    );
  });

  test('latitude is room that the agent is given, not a fact that usually holds', async () => {
    const fact = `${RUN} The relay usually answers within a minute.`;
    expect(await evidenceFor('calibration', fact)).toBeUndefined();
    expect(
      (await evidenceFor('calibration', `${fact} Word the notice as you see fit.`)).quote,
    ).toBe('Word the notice as you see fit.');
  });

  test('a template is shown by a line with a placeholder, not by its opening bracket', async () => {
    const body = `${RUN}\n\n## Output\n\n\`\`\`json\n{\n  "domain": "<the domain>"\n}\n\`\`\`\n`;
    expect((await evidenceFor('templates', body)).quote).toBe('"domain": "<the domain>"');
  });
});
