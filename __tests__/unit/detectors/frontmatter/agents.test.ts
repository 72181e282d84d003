import { reviewChange } from '../../../support/changes.js';
import { findingsOf, scoreExample, skillText } from '../../../support/skills.js';

const PATH = 'skills/invoice-totals/SKILL.md';
const named = (name, folder = 'invoice-totals') => ({ name, path: `skills/${folder}/SKILL.md` });
const edited = (from, to) => ({ file: skillText().replace(from, to) });
const UPLOADS = ['claude-ai', 'claude-api'];
const COLON = { description: 'Totals invoices: net and VAT. Use when asked to add up an invoice.' };
const LONG = { description: `Use when asked to add up an invoice. ${'Totals rows. '.repeat(80)}` };
const MARK = { file: `\uFEFF${skillText()}` };
const SPACE = edited('---', '--- ');
const SHORT = { frontmatter: 'metadata:\n  short-description: [Totals, rows]' };

async function outcome(example, agents, settings) {
  const { card, passed, failures, loadErrors } = await scoreExample(
    { ...example, agents },
    settings,
  );
  const findings = card.findings.filter(({ dimension }) => dimension === 'loading');
  return { findings, passed, failures, loadErrors };
}

describe('a skill would not load', () => {
  test.each([
    [named('Invoice Totals'), 'name-format', UPLOADS],
    [named('invoice:totals'), 'name-format', [...UPLOADS, 'copilot']],
    [named('a'.repeat(65), 'a'.repeat(65)), 'name-length', [...UPLOADS, 'codex']],
    [edited(/name: .*\n/, ''), 'name-present', [...UPLOADS, 'cursor', 'gemini-cli', 'opencode']],
    [COLON, 'frontmatter-yaml', UPLOADS],
    [
      { frontmatter: 'license: A\nlicense: B' },
      'frontmatter-yaml',
      [...UPLOADS, 'codex', 'opencode'],
    ],
    [LONG, 'description-length', [...UPLOADS, 'copilot']],
  ])('in the agents that are named (%#)', async (example, rule, refusedBy) => {
    const { loadErrors, failures } = await outcome(example);
    expect(loadErrors).toMatchObject([{ rule, refusedBy }]);
    expect(loadErrors[0].message).toMatch(/would not load in claude\.ai/);
    expect(failures).toEqual([expect.stringMatching(/^would not load in claude\.ai and /)]);
  });

  test.each([
    [MARK, 'byte-order-mark', 'gemini-cli', 'Gemini CLI'],
    [SPACE, 'fence-space', 'gemini-cli', 'Gemini CLI'],
    [SHORT, 'value-type', 'codex', 'Codex'],
    [named('2048', '2048'), 'value-type', 'opencode', 'OpenCode'],
    [named('synced', 'synced'), 'name-reserved', 'claude-code', 'Claude Code'],
  ])(
    'once the agent that refuses a valid file is targeted (%#)',
    async (example, rule, id, name) => {
      const refusedBy = [id];
      expect(await outcome(example)).toMatchObject({
        passed: true,
        findings: [{ rule, severity: 'warning', refusedBy }],
      });
      const failing = {
        failures: [`would not load in ${name}`],
        loadErrors: [{ rule, severity: 'error' }],
      };
      expect(await outcome(example, [id])).toMatchObject(failing);
      expect(await outcome(example, [id], { rubric: 'skill-auditor' })).toMatchObject(failing);
      expect(await outcome(example, [id], { rules: { [rule]: 'warning' } })).toMatchObject({
        passed: true,
      });
      expect(await outcome(example, ['openclaw'])).toMatchObject({ passed: true, findings: [] });
    },
  );

  test('is not said where the targeted agent loads it without its fields', async () => {
    const { findings, failures, loadErrors } = await outcome(COLON, ['claude-code']);
    expect([failures, loadErrors]).toEqual([['below C'], []]);
    expect(findings).toMatchObject([{ agents: ['claude-code'], refusedBy: [] }]);
    expect(findings[0].message).toMatch(/Claude Code loads the body without any of the fields\.$/);
  });
});

test.each([
  [named('Invoice Totals', 'Invoice Totals'), ['claude-code', 'copilot']],
  [named('a'.repeat(65), 'a'.repeat(65)), ['claude-code']],
  [named('other'), ['codex', 'openclaw', 'opencode', 'gemini-cli']],
  [edited(/name: .*\n/, ''), ['copilot']],
  [edited(/description: .*/, 'disable-model-invocation: true'), ['claude-code']],
  [COLON, ['codex', 'opencode', 'gemini-cli']],
  [LONG, ['openclaw']],
  [{ frontmatter: `compatibility: ${'x'.repeat(501)}` }, ['codex']],
  [{ frontmatter: 'team: accounts' }, ['codex']],
  [named('claude-totals', 'claude-totals'), []],
])('what the agents accept is not reported (%#)', async (example, agents) => {
  const { findings, loadErrors } = await outcome(example, agents);
  expect([findings, loadErrors]).toEqual([[], []]);
});

describe('a name unlike its folder', () => {
  const change = async (before, after) => {
    const report = await reviewChange(before, after);
    const { scorecards } = report.skills.find(({ path }) => path === PATH);
    return scorecards[0].findings.find(({ rule }) => rule === 'name-folder');
  };
  const skill = (name, more = '') => ({ [PATH]: skillText({ name }) + more });

  test('is a warning that names who objects, and proposes no other name', async () => {
    const { passed, findings } = await outcome(named('adding-invoices'));
    expect(passed).toBe(true);
    expect(findings).toMatchObject([
      { severity: 'warning', agents: ['copilot', 'cursor'], refusedBy: [] },
    ]);
    expect(findings[0].message).toMatch(/validator refuses.*GitHub Copilot.*Cursor/);
    expect(findings[0].message).not.toMatch(/rename|change the name/i);
    expect(findings[0].fix).toBeUndefined();
  });

  test('gets a fix only if the change brings the name', async () => {
    const fix = { text: 'name: invoice-totals', safe: false };
    expect(await change({}, skill('sums'))).toMatchObject({ fix });
    expect(await change(skill('invoice-totals'), skill('sums'))).toMatchObject({ fix });
    expect((await change(skill('sums'), skill('sums', '\nReport it.\n'))).fix).toBeUndefined();
  });

  test("keeps a vendor's prefix", async () => {
    const sibling = {
      'skills/acme-tax/SKILL.md': skillText({ name: 'acme-tax', description: 'Files tax.' }),
    };
    for (const files of [skill('acme-invoice-totals'), { ...skill('acme-sums'), ...sibling }]) {
      const { fix, message } = await change({}, files);
      expect([fix, message]).toEqual([
        undefined,
        expect.stringContaining("Give the folder the skill's name"),
      ]);
    }
    const [{ fix }] = await findingsOf('name-format', named('acme:invoice-totals'));
    expect(fix.text).toBe('name: acme-invoice-totals');
  });
});

describe('hooks', () => {
  const hook = (command, event = 'Stop') =>
    `hooks:\n  ${event}:\n    - hooks:\n        - type: command\n          command: ${JSON.stringify(command)}`;
  const files = { 'scripts/check.sh': 'true', '../../hooks/guard.py': 'pass' };
  const PROJECT = '.claude/skills/invoice-totals/SKILL.md';

  test.each([
    ['pre_tool_use', '  PreToolUse:'],
    ['PostTooUse', '  PostToolUse:'],
    ['OnSave', undefined],
  ])('%s is no event', async (event, text) => {
    const [{ line, fix }] = await findingsOf('hook-event', { frontmatter: hook('true', event) });
    expect([line, fix?.text, fix?.safe]).toEqual([5, text, text && false]);
  });

  test.each([
    ['bash "${CLAUDE_SKILL_DIR}/check.sh"', undefined, 1],
    ['python3 ${CLAUDE_PLUGIN_ROOT}/hooks/gone.py --fast', undefined, 1],
    ['true && ./scripts/gone.sh', undefined, 1],
    ['"$CLAUDE_PROJECT_DIR"/tools/gone.sh', PROJECT, 1],
    ['bash "${CLAUDE_SKILL_DIR}/scripts/check.sh" out.py', undefined, 0],
    ['uv run ${CLAUDE_PLUGIN_ROOT}/hooks/guard.py', undefined, 0],
    ['$CLAUDE_PROJECT_DIR/.claude/hooks/guard.py', PROJECT, 0],
    ['$CLAUDE_PROJECT_DIR/tools/theirs.sh', undefined, 0],
    ['./tools/theirs.sh', undefined, 0],
    ['[ -f scripts/gone.sh ] && sh scripts/gone.sh', undefined, 0],
    ['echo scripts/gone.sh', undefined, 0],
  ])('%s at %s has %d missing scripts', async (command, path, count) => {
    const findings = await findingsOf('hook-script', { frontmatter: hook(command), path, files });
    expect(findings.map(({ line }) => line)).toEqual(Array(count).fill(8));
  });
});

test.each([
  ['disable-model-invocation: "yes"\nuser-invocable: off', [], 1],
  ['disable-model-invocation: true\nuser-invocable: false', ['codex'], 0],
  ['disable-model-invocation: false\nuser-invocable: false', [], 0],
])('%j for %j leaves nobody to invoke it: %d', async (frontmatter, agents, count) => {
  expect(await findingsOf('invocable-by-nobody', { frontmatter, agents })).toHaveLength(count);
});

describe('a description that is cut off', () => {
  const whole =
    'Totals supplier invoices. Use when the user asks for a reconciliation of the ledger.';

  test.each(['', '...', '…'])('is finished from the body (%j)', async (dots) => {
    const description = whole.slice(0, whole.indexOf('iation')) + dots;
    const [{ fix }] = await findingsOf('description-cut-off', {
      file: `${skillText({ description })}\n${whole}\n`,
    });
    expect(fix).toMatchObject({ text: `description: ${whole}`, safe: false });
  });

  test.each([
    'Totals invoices in CSV, XLSX, ODS...',
    'Totals invoices, credit notes and more...',
    'Totals invoices. Use when asked to check an export',
    'Totals invoices. Use when asked to add up a line item...',
  ])('is not %j', async (description) => {
    expect(await findingsOf('description-cut-off', { description })).toEqual([]);
  });
});
