import { reviewChange } from '../../support/changes.js';
import { skillText } from '../../support/skills.js';

const pathOf = (name) => `skills/${name}/SKILL.md`;
const skill = (name, body) => ({
  [pathOf(name)]: skillText({
    name,
    description: `Handles ${name}. Use when asked about ${name}.`,
    body,
  }),
});
const RULES = /^(?:stale-skill-name|unknown-skill|dead-|missing-|broken-)/;

/** The new findings about what is gone, in the skill called `ledger`. */
function staleIn({ skills }) {
  const findings = skills.find(({ name }) => name === 'ledger')?.scorecards[0].findings;
  return findings?.filter(({ status, rule }) => status === 'new' && RULES.test(rule));
}

describe('a renamed skill', () => {
  const rename = (ledger, [from, to] = ['credit-notes', 'refunds']) =>
    reviewChange(
      { ...ledger, ...skill(from) },
      { ...ledger, ...skill(to) },
      { renames: { [pathOf(to)]: pathOf(from) } },
    );

  test.each([
    'Use the `credit-notes` skill.',
    'Type /credit-notes first.',
    'For returns, see credit-notes.',
    '- credit-notes: for returns',
  ])('is a new finding, with the new name as its fix, in %j', async (line) => {
    expect(staleIn(await rename(skill('ledger', line)))).toMatchObject([
      { rule: 'stale-skill-name', line: 6, fix: { text: line.replace('credit-notes', 'refunds') } },
    ]);
  });

  test('is found in a bundled document', async () => {
    const page = 'skills/ledger/references/returns.md';
    const ledger = {
      ...skill('ledger', 'Read references/returns.md.'),
      [page]: 'Call `credit-notes`.\n',
    };
    expect(staleIn(await rename(ledger))).toMatchObject([
      { path: page, fix: { text: 'Call `refunds`.' } },
    ]);
  });

  test.each([
    ['Book credit-notes monthly.', undefined],
    ['Use `refunds` (formerly `credit-notes`).', undefined],
    ['Use `other:credit-notes`.', undefined],
    ['- ✅ `credit-notes`, not `cn`', undefined],
    ['Set the status to `review`.', ['review', 'audit']],
  ])('pulls nothing in for %j', async (line, names) => {
    expect(staleIn(await rename(skill('ledger', line), names))).toBeUndefined();
  });

  test('has its new path as the fix of a link', async () => {
    const report = await rename(skill('ledger', 'Read [this](../credit-notes/SKILL.md) first.'));
    expect(staleIn(report)).toMatchObject([
      { fix: { text: 'Read [this](../refunds/SKILL.md) first.' } },
    ]);
  });

  test('has its new path as the fix in a manifest', async () => {
    const manifest = '{\n  "name": "books",\n  "skills": ["./skills/credit-notes"]\n}\n';
    const { findings } = await rename({ '.claude-plugin/plugin.json': manifest });
    expect(findings).toMatchObject([
      { status: 'new', fix: { text: '  "skills": ["./skills/refunds"]' } },
    ]);
  });
});

describe('a removed skill', () => {
  const ledger = skill('ledger', 'Use the `credit-notes` skill.');
  const before = { ...ledger, ...skill('credit-notes') };

  test('is a new finding with no fix', async () => {
    const [finding] = staleIn(await reviewChange(before, ledger));
    expect(finding.message).toContain('This change removes `credit-notes`.');
    expect(finding.fix).toBeUndefined();
  });

  test('has as its fix a new skill with much the same description', async () => {
    const moved = before[pathOf('credit-notes')].replace('name: credit-notes', 'name: refunds');
    const report = await reviewChange(before, { ...ledger, [pathOf('refunds')]: moved });
    expect(staleIn(report)).toMatchObject([{ fix: { text: 'Use the `refunds` skill.' } }]);
  });

  test('is none while a copy or a command has its name', async () => {
    for (const path of ['.claude/skills/credit-notes/SKILL.md', 'commands/credit-notes.md']) {
      const after = { ...ledger, [path]: before[pathOf('credit-notes')] };
      expect(staleIn(await reviewChange(before, after))).toBeUndefined();
    }
  });
});

test('a renamed file has its new path as the fix, in a bundled document too', async () => {
  const [from, to] = ['skills/tax/references/rates.md', 'skills/tax/references/percentages.md'];
  const page = 'skills/ledger/references/sums.md';
  const others = {
    ...skill('tax'),
    ...skill('ledger', 'Before any tax, read references/sums.md.'),
    [page]: 'See [the table](../../tax/references/rates.md).\n',
  };
  const report = await reviewChange(
    { ...others, [from]: '20%\n' },
    { ...others, [to]: '20%\n' },
    { renames: { [to]: from } },
  );
  expect(staleIn(report)).toMatchObject([
    { path: page, fix: { text: 'See [the table](../../tax/references/percentages.md).' } },
  ]);
});

describe('a heading', () => {
  const tax = (title) =>
    skill('tax', `# Tax\n\n## ${title}\n\nUse 20%.\n\n## Returns\n\nFile monthly.\n`);
  const ledger = (anchor) => skill('ledger', `See [tax](../tax/SKILL.md#${anchor}).`);
  const retitle = (anchor) =>
    reviewChange(
      { ...ledger(anchor), ...tax('Rates') },
      { ...ledger(anchor), ...tax('What to charge') },
    );

  test('that is renamed has its new anchor as the fix', async () => {
    expect(staleIn(await retitle('rates'))).toMatchObject([
      { rule: 'dead-anchor', fix: { text: 'See [tax](../tax/SKILL.md#what-to-charge).' } },
    ]);
  });

  test.each(['returns', 'never-there'])('pulls nothing in for #%s', async (anchor) => {
    expect(staleIn(await retitle(anchor))).toBeUndefined();
  });
});

describe('allowed-hosts', () => {
  const calling = (...hosts) =>
    skill('ledger', hosts.map((host) => `Run \`curl https://${host}/a\`.`).join('\n'));
  const warned = async (before, after, hosts) => {
    const { skills } = await reviewChange(before, after, { settings: { 'allowed-hosts': hosts } });
    return skills[0].scorecards[0].findings
      .filter(({ rule }) => rule === 'unlisted-host')
      .map(({ line }) => line);
  };

  test.each([
    [['bank.dev'], 'bank.dev', []],
    [['bank.dev'], 'api.eu.bank.dev', []],
    [['bank.dev'], 'notbank.dev', [7]],
    [['bank.dev'], 'bank.dev.relay.io', [7]],
    [['*.bank.dev'], 'bank.dev', [7]],
    [['api-*.Bank.dev'], 'api-eu.bank.dev', []],
    [[], 'bank.dev', [7]],
    [undefined, 'bank.dev', []],
  ])('%j with the new host %s', async (hosts, host, lines) => {
    expect(await warned(calling('old.dev'), calling('old.dev', host), hosts)).toEqual(lines);
  });

  test('every host of a new skill is new', async () => {
    expect(await warned({}, calling('old.dev'), ['bank.dev'])).toEqual([6]);
  });

  test('an address is refused with what to write', async () => {
    await expect(warned({}, calling('old.dev'), ['https://bank.dev'])).rejects.toThrow(
      /no scheme, port or path/,
    );
  });
});
