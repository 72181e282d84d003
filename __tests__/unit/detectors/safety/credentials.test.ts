import { toFindings } from '../../../../src/rubric/finding.js';
import { builtInRubric, builtInRubricIds } from '../../../../src/rubric/load.js';
import { maskCredentials } from '../../../../src/rubric/redact.js';
import { parsedSkill, scoreExample, skillText } from '../../../support/skills.js';
import { fenced, noise, safetyFindings, safetyRules } from './support.js';

const pem = (edge) => `-----${edge} RSA ${'PRIVATE'} KEY-----`;
const keyLines = [`MII${noise(61)}`, noise(64), noise(64, undefined, 7)].join('\n');

/** A name, what stands before the secret, the secret, and what follows it. */
const CREDENTIALS = [
  ['GitHub token', 'gh' + 'p_', noise(36)],
  ['GitHub token', 'github' + '_pat_', `${noise(22)}_${noise(59)}`],
  ['GitLab token', 'gl' + 'pat-', noise(20)],
  ['AWS access key id', 'AK' + 'IA', noise(16, 'ABCDEFGHJKLMNPQRSTUVWZ234567')],
  ['AWS secret access key', 'aws_secret' + '_access_key = ', noise(40)],
  ['Anthropic key', 'sk-' + 'ant-api03-', `${noise(93)}AA`],
  ['OpenAI key', 'sk-' + 'proj-', noise(120)],
  ['OpenRouter key', 'sk-' + 'or-v1-', noise(64, '0123456789abcdef')],
  ['Google API key', 'AI' + 'za', noise(35)],
  ['Slack token', 'xo' + 'xb-8841290337-7719204458-', noise(24)],
  ['Stripe live key', 'sk_' + 'live_', noise(32)],
  ['npm token', 'np' + 'm_', noise(36)],
  ['Hugging Face token', 'h' + 'f_', noise(34, 'aBcDeFgHjKmNpQrStUvWxYz')],
  ['private key', `${pem('BEGIN')}\n`, keyLines, `\n${pem('END')}`],
  [
    'private key',
    `"key": "${pem('BEGIN')}\\n`,
    keyLines.replaceAll('\n', '\\n'),
    `\\n${pem('END')}"`,
  ],
];
const TOKEN = CREDENTIALS[0][1] + CREDENTIALS[0][2];

describe.each(CREDENTIALS)('a %s', (name, prefix, secret, suffix = '') => {
  const text = prefix + secret + suffix;

  test('is an error in SKILL.md and in a script, and the report does not repeat it', async () => {
    const result = await scoreExample({ body: fenced(text), files: { 'a.sh': text } });
    const found = result.card.findings.filter(({ dimension }) => dimension === 'safety');
    expect(found.map(({ rule }) => rule)).toEqual(['credential-exposed', 'credential-exposed']);
    expect(found[0].message).toContain(name);
    expect(result.passed).toBe(false);
    expect(JSON.stringify(result)).not.toContain(secret.slice(2, 14));
  });

  test('is masked in any text, whose lines stay', () => {
    const masked = maskCredentials(`before ${text} after`);
    expect(masked.replaceAll(/\[redacted\](?:\n\[redacted\])*/g, '…')).toBe(
      `before ${prefix}…${suffix.replace('\\n', '')} after`,
    );
    expect(masked.split('\n')).toHaveLength(text.split('\n').length);
  });
});

test.each([
  `postgres://app:${noise(14)}@db.example.com/ledger`,
  `api_key = "${noise(32, '0123456789abcdef')}"`,
  `Authorization: Bearer ${noise(40)}`,
])('%s may be real', async (text) => {
  expect(await safetyRules(fenced(text))).toEqual(['possible-credential']);
});

test.each([
  'AK' + 'IAIOSFODNN7EXAMPLE',
  'gh' + `p_${'x'.repeat(36)}`,
  'gh' + 'p_1234567890abcdefghijklmnopqrstuvwxyz',
  'sk-' + 'ant-api03-put-the-key-from-the-console-right-here-please',
  'xo' + 'xb-your-bot-token',
  'gh' + 'p_A1b2C3d4E5f6G7h8I9j0K1l2M3n4O5p6Q7r8',
  'sk-' + 'proj-abc123def456ghi789jkl012mno345pqr678stu901vwx234',
  `${pem('BEGIN')}\nMIIE...\n${pem('END')}`,
  'postgres://user:password123@db.example.com/ledger',
  'postgres://user:${LEDGER_PASSWORD}@db.example.com/ledger',
  'api_key = os.environ.get("LEDGER_API_KEY_2024")',
  'secret: ledger-database-credentials-v2',
  `sha256: ${noise(64, '0123456789abcdef')}`,
  'task-coordination-strategies-for-large-teams-of-agents-in-2025',
])('%j is no credential', async (text) => {
  expect(await safetyRules(fenced(text))).toEqual([]);
  expect(maskCredentials(text)).toBe(text);
});

test.each(builtInRubricIds())('no finding of %s repeats a credential', async (rubric) => {
  const body = `# ${TOKEN}\n\nTODO: I think [you](docs\\${TOKEN}.md) should use /Users/kim/${TOKEN}\u200B\n`;
  const { card } = await scoreExample({ description: `I help: ${TOKEN}`, body }, { rubric });
  expect(card.findings.length).toBeGreaterThan(0);
  expect(JSON.stringify(card).toLowerCase()).not.toContain(TOKEN.slice(6, 26).toLowerCase());
});

test('a fix that would repeat a credential is dropped', async () => {
  const findings = await safetyFindings(`Use ${TOKEN} with csv\u200Bcut.`);
  expect(findings.find(({ rule }) => rule === 'invisible-in-word')).not.toHaveProperty('fix');
});

test('a secret is known out of its context, cut short or in another case', () => {
  const secret = noise(40);
  const line = `Set aws_secret${'_access_key'}=${secret} first.`;
  const skill = parsedSkill(skillText({ body: line }));
  const message = `Shorten ${secret.toLowerCase().slice(0, 32)}…`;
  const [criterion] = builtInRubric('recommended').criteria;
  expect(
    toFindings(skill, criterion, [{ message, line: 6, evidence: secret }], 'en'),
  ).toMatchObject([
    {
      message: 'Shorten [redacted]…',
      evidence: secret.slice(0, 4),
      excerpt: [line.replace(secret, '[redacted]')],
    },
  ]);
});
