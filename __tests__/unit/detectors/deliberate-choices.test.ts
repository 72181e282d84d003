import { findingsOf, scoreExample, skillText } from '../../support/skills.js';

test.each([
  ['runtimes', 0],
  ['topics', 1],
  ['skills/agents', 1],
])('namesakes in parallel folders under %s', async (top, count) => {
  const path = `${top}/terminal/invoice-totals/SKILL.md`;
  const files = { '../../notebook/invoice-totals/SKILL.md': skillText({ name: 'invoice-totals' }) };
  expect(await findingsOf('name-duplicate', { path, files })).toHaveLength(count);
});

test.each([
  ['tests/sign.test.js', 'testSigningKey', 'possible-credential'],
  ['demo/test_sign.js', 'TEST_PRIVATE_KEY', 'possible-credential'],
  ['tests/sign.test.js', 'latestKey', 'credential-exposed'],
  ['scripts/sign.js', 'testSigningKey', 'credential-exposed'],
])('a private key in %s called %s is %s, and is masked', async (file, name, rule) => {
  const [begin, end] = ['BEGIN', 'END'].map((word) => `-----${word} PRIVATE KEY-----`);
  const secret = 'MHh7Qw2LmZ9vRb4KtY1nPc8JdF5sGa3WeU6oHi0BrN'.repeat(3);
  const files = { [file]: `const ${name} = \`${begin}\n${secret}\n${end}\`;\n` };
  const { card } = await scoreExample({ files });
  const rules = card.findings.map((each) => each.rule);
  expect(rules.filter((each) => each.includes('credential'))).toEqual([rule]);
  expect(JSON.stringify(card)).not.toContain(secret.slice(8, 24));
});

test.each([
  ['2-OFFLINE', 0],
  ['2', 1],
])('step %s before step 2', async (number, count) => {
  const body = `## Step 1: Add\n\nAdd.\n\n## Step ${number}: Save\n\nSave.\n\n## Step 2: Post\n\nPost.`;
  expect(await findingsOf('step-numbers', { body })).toHaveLength(count);
});

test.each([
  ['', 0],
  ['Step ', 1],
])('a gap in the headings of a reference that start with %j', async (word, count) => {
  const files = {
    'references/tax.md': `## ${word}1. VAT\n\nA.\n\n## ${word}2. Duty\n\nB.\n\n## ${word}4. Levies\n\nC.\n`,
  };
  const body = 'Read references/tax.md.';
  expect(await findingsOf('step-numbers', { body, files })).toHaveLength(count);
});

test.each([
  [{ '../../.claude-plugin/plugin.json': '{ "name": "books" }' }, 0],
  [{}, 1],
])('a tag in a description, beside %j', async (files, count) => {
  const description = 'Totals invoices. Use when the user says "total <month>".';
  expect(await findingsOf('description-tags', { description, files })).toHaveLength(count);
});

test.each([
  ['', 'info'],
  ['\n## Next\n\nSend the total to the ledger when it is right.\n', 'warning'],
])('an open block before %j is %s', async (rest, severity) => {
  const files = { 'demo/README.md': `# Demo\n\n\`\`\`json\n{\n  "total": 1\n}\n${rest}` };
  expect(await findingsOf('broken-fence', { files })).toMatchObject([{ severity }]);
});
