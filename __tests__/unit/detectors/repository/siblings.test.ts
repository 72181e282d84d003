import { findingsOf, skillText } from '../../../support/skills.js';

const sibling = (name, frontmatter) => ({
  [`../${name}/SKILL.md`]: skillText({ name, frontmatter }),
});
const files = {
  ...sibling('ledger-export'),
  ...sibling('invoice-reminders'),
  ...sibling('aws-backup'),
  ...sibling('close-month', 'disable-model-invocation: true'),
  '../../commands/send-report.md': 'Send the report.',
};
const path = 'plugins/books/skills/invoice-totals/SKILL.md';
const found = (rule, body, more) => findingsOf(rule, { path, body, files: { ...files, ...more } });
const KNOWN = 'See `ledger-export` and `invoice-reminders`.\n\n';

test.each([
  ['Use the `ledger-exports` skill.', 'Use the `ledger-export` skill.'],
  ['Use the **export-ledger** skill.', 'Use the **ledger-export** skill.'],
  ['Use the `reminders` skill.', 'Use the `invoice-reminders` skill.'],
  ['Run /books:ledger-exprt next.', 'Run /books:ledger-export next.'],
])('a near name is corrected: %s', async (body, text) => {
  expect(await found('unknown-skill', body)).toMatchObject([{ line: 6, fix: { text } }]);
});

test.each(['Use `books:tax-return` next.', 'Then use the `books:tax-return` skill.'])(
  'a sibling that is not there is reported without a guess: %j',
  async (body) => {
    const findings = await found('unknown-skill', body);
    expect(findings).toMatchObject([{ evidence: 'tax-return' }]);
    expect(findings[0].fix).toBeUndefined();
  },
);

test('a reference file is read too', async () => {
  const more = { 'references/next.md': '# Next\n\nUse the `ledger-exports` skill.\n' };
  expect(await found('unknown-skill', 'Read references/next.md.', more)).toMatchObject([
    { path: expect.stringMatching(/next\.md$/), line: 3, fix: expect.anything() },
  ]);
});

test.each([
  'Use the `tax-return` skill.',
  'Use the `gcs-backup` skill.',
  `${KNOWN}Then use the \`tax-return\` skill.`,
  `${KNOWN}Keep it a **read-only** skill.`,
  `${KNOWN}| Task | Skill |\n|---|---|\n| Tax | \`tax-return\` |`,
  `${KNOWN}## Related skills\n\n- **tax-return**: files it`,
  'Run /books:send-report.',
  `${KNOWN}Use the \`other:tax-return\` skill.`,
  `${KNOWN}Use the \`tax-return\` skill if it is installed.`,
  `${KNOWN}This replaces the \`tax-return\` skill.`,
  `${KNOWN}Pick a country-specific skill, and pass \`dry-run\`.`,
  `${KNOWN}| Flag | Skill |\n|---|---|\n| \`dry-run\` | \`ledger-export\` |`,
])('is no stale sibling: %j', async (body) => {
  expect(await found('unknown-skill', body)).toEqual([]);
});

test.each([
  ['Call the Skill tool with `close-month`.', 1],
  ['Then invoke the `books:close-month` skill.', 1],
  ['Skill(skill: "close-month")', 1],
  ['Call the Skill tool with `ledger-export`.', 0],
  ['Tell the user to invoke the `close-month` skill.', 0],
  ['Never invoke the `close-month` skill yourself.', 0],
  ['The `close-month` skill comes after this one.', 0],
])('a call to a skill kept for the user: %s', async (body, count) => {
  expect(await found('user-only-call', body)).toHaveLength(count);
});

test('a skill may be written with a colon for its first hyphen', async () => {
  const body = `${KNOWN}Run \`ledger:ledger-export\`, or the \`ledger:export\` skill.`;
  expect(await found('unknown-skill', body)).toEqual([]);
});
