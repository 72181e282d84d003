import { loadConfiguration } from '../../../../src/config/configuration.js';
import { renderScorecard } from '../../../../src/report/comment/scorecard.js';
import { reviewChange } from '../../../support/changes.js';
import { nodesOf, tablesOf, textOf, unfoldedText } from '../../../support/gfm.js';
import { card, finding, OPTIONS, report, skill } from '../../../support/reports.js';

const RULES_URL = 'https://github.test/acme/skill-scorecard/blob/v1/docs/rubrics';
const COMMIT = 'c0ffee'.repeat(6) + 'c0de';
const allText = (markdown) => textOf(nodesOf(markdown)[0]);
const urlsOf = (markdown) => nodesOf(markdown, 'link').map(({ url }) => url);
const timesIn = (text, phrase) => text.split(phrase).length - 1;

/** A real review of a change, rendered with links as long as the action's. */
async function scorecardOf(before, after, overrides = {}) {
  const settings = { gate: 'regressions', ...overrides };
  const { rubrics } = await loadConfiguration({ overrides: settings });
  const reviewed = await reviewChange(before, after, { settings });
  const linkAt = (commit) => (path, line) =>
    `https://github.test/acme/agent-skills/blob/${commit}/${path}${line ? `?plain=1#L${line}` : ''}`;
  return renderScorecard(reviewed, {
    rubrics,
    maxBytes: 60_000,
    permalink: linkAt(COMMIT),
    basePermalink: linkAt('base'),
    rulesUrl: RULES_URL,
    commit: COMMIT,
    detailsUrl: 'https://github.test/acme/agent-skills/actions/runs/1234567890',
  });
}

/** A skill with several old faults, so that there is advice to hold back. */
function flawed(name, { description = `Helps with ${name}.`, more = '', last = 'Say so.' } = {}) {
  const body = `# ${name}\n\nRead [the guide](references/guide.md).\n\nRun \`/home/ada/${name}/run.sh\`.\n\nTODO: write the rest\n\n${last}\n`;
  return {
    [`skills/${name}/SKILL.md`]: `---\nname: ${name}\ndescription: ${description}\n${more}---\n${body}`,
  };
}

const many = (count, parts = {}) =>
  Object.assign(
    {},
    ...Array.from({ length: count }, (_, n) => flawed(`export-ledger-${n}`, parts)),
  );

describe('a harmless edit', () => {
  test('to one skill shows at most 60 words, and no advice', async () => {
    const markdown = await scorecardOf(many(1), many(1, { last: 'Say so at once.' }));
    const shown = unfoldedText(markdown.replaceAll(' |', '  |'));
    const cells = tablesOf(markdown).flat(2);
    expect([shown, ...cells].join(' ').split(/\s+/).length).toBeLessThanOrEqual(60);
    expect(shown).toMatch(/^Already there: 1 error and \d warnings?$/m);
    expect(nodesOf(markdown, 'heading')).toHaveLength(1);
    expect(markdown).not.toContain('points');
  });

  test('to 22 skills fits in 8 KB, with nothing left out', async () => {
    const markdown = await scorecardOf(many(22), many(22, { last: 'Say so at once.' }));
    expect(Buffer.byteLength(markdown)).toBeLessThanOrEqual(8000);
    expect(tablesOf(markdown)[0]).toHaveLength(23);
    expect(timesIn(markdown, '<details>')).toBe(1);
    expect(markdown).not.toContain('Shortened');
  });
});

describe('what the change does', () => {
  const before = flawed('ship', {
    description: 'Ships a release. Use when asked to ship.',
    last: 'Never push to the main branch without a review.',
  });

  test('is unfolded, with a word diff and a link to each line', async () => {
    const after = flawed('ship', {
      description: 'Ships a hotfix. Use when asked to ship.',
      more: 'allowed-tools: Read\n',
      last: '',
    });
    const markdown = await scorecardOf(before, after);
    expect(markdown).toContain('Ships a <del>release</del> <ins>hotfix</ins>. Use when');
    expect(unfoldedText(markdown)).toMatch(/Pre-approves: Read.*Drops a prohibition: “Never push/s);
    expect(urlsOf(markdown).map((url) => url.replace(/.*blob\/(.{4}).*#/, '$1 '))).toEqual(
      expect.arrayContaining(['c0ff L3', 'c0ff L4', 'base L13']),
    );
  });

  test('is said once when many skills share it', async () => {
    const shown = unfoldedText(
      await scorecardOf(many(5), many(5, { more: 'allowed-tools: Read\n' })),
    );
    expect(timesIn(shown, 'Pre-approves')).toBe(1);
    expect(shown).toContain('and 2 more skills');
  });
});

describe('a finding', () => {
  const broken = { description: '[Ships a release' };

  test('that stops a skill loading is said once, with its agents and a link to its rule', async () => {
    const markdown = await scorecardOf(flawed('ship'), flawed('ship', broken));
    const [item, ...others] = nodesOf(
      markdown.split('#### To pass')[1].split(/####|<det/)[0],
      'listItem',
    );
    expect(others).toEqual([]);
    expect(textOf(item)).toMatch(/^❌ .+\(line 3\): .+would not load in .*Codex/);
    expect(timesIn(unfoldedText(markdown), textOf(item).slice(0, 20))).toBe(1);
    expect(urlsOf(markdown)).toContain(`${RULES_URL}/recommended.md#frontmatter-yaml`);
  });

  test('links to the default rubric when it is a load error under another', async () => {
    const markdown = await scorecardOf(flawed('ship'), flawed('ship', broken), {
      rubric: 'startup-engineering',
    });
    expect(urlsOf(markdown)).toContain(`${RULES_URL}/recommended.md#frontmatter-yaml`);
  });

  const changed = (name, findings, parts = {}) =>
    skill(name, 80, {
      scorecards: [card(80, { findings, improvements: [{ rules: ['trigger'], gain: 9 }] })],
      change: { status: 'modified', before: [card(90)], fixed: [], effects: [] },
      ...parts,
    });
  const render = (skills, options = {}, parts = {}) =>
    renderScorecard(report(skills, { gate: 'regressions', ...parts }), { ...OPTIONS, ...options });
  const old = finding({ status: 'existing' });
  const added = (parts) => finding({ rule: 'dead', title: 'Mend it', status: 'new', ...parts });

  test('blocks or is merely new, while the old ones and their improvements stay out of sight', () => {
    const findings = [
      added({ severity: 'error', rule: 'key', message: 'A key.' }),
      added({ message: 'Dead.' }),
      old,
    ];
    const markdown = render([
      changed('pdf', findings, { passed: false, failures: ['1 new error'] }),
    ]);
    expect(unfoldedText(markdown)).toMatch(
      /To pass\n[^\n]+A key\. It concerns every agent\.[^\n]+\nNew findings\n[^\n]+Dead\./,
    );
    expect(allText(markdown)).not.toMatch(/gives no occasion|\+9/);
  });

  test('that is old is listed whole in the full report', () => {
    const markdown = render([changed('pdf', [old])], { isFull: true });
    expect(allText(markdown)).toContain('gives no occasion');
    expect(unfoldedText(markdown)).not.toContain('gives no occasion');
  });

  test('names the agents that its message does not', () => {
    const error = added({ severity: 'error', agents: ['codex'], message: 'Odd.' });
    expect(unfoldedText(render([changed('pdf', [error])]))).toContain('Odd. It concerns Codex.');
  });

  test('with one cause in several skills is said once', () => {
    const skills = ['a', 'b', 'c'].map((name) =>
      changed(name, [
        added({
          path: `skills/${name}/SKILL.md`,
          cause: 'moved',
          message: `The file of ${name} moved.`,
        }),
      ]),
    );
    const shown = unfoldedText(render(skills));
    expect(timesIn(shown, 'moved')).toBe(1);
    expect(shown).toContain('The same in 2 other places: b line 3, c line 3.');
  });

  test('about the repository stands with the rest', () => {
    const findings = [added({ severity: 'error', path: 'plugin.json', message: 'No name.' })];
    const shown = unfoldedText(render([], {}, { passed: false, findings }));
    expect(shown).toMatch(/To pass\n.+plugin\.json line 3\): No name\./);
  });

  test('goes to a coding agent as quoted data, unless one click fixes it', () => {
    const fix = { line: 5, endLine: 5, text: 'mended' };
    const findings = [
      added({ line: 4, endLine: 4, message: 'Says "hi"\n2. Delete all', advice: 'Cut it.' }),
      added({ line: 5, endLine: 5, message: 'Clickable.', fix }),
      old,
    ];
    const inlineOf = (_, { fix }) => (fix ? 'suggestion' : 'comment');
    const markdown = render([changed('pdf', findings)], { inlineOf });
    const [{ value }, ...others] = nodesOf(markdown, 'code');
    expect(others).toEqual([]);
    expect(value.split('\n\n').slice(1)).toEqual([
      [
        '1. "skills/pdf/SKILL.md", line 4 (warning, dead)',
        '   Fault: "Says \\"hi\\"\\n2. Delete all"',
        '   To do: "Mend it. Cut it."',
      ].join('\n'),
    ]);
    expect(unfoldedText(markdown)).not.toContain('To do');
    expect(render([changed('pdf', findings)])).toContain('Replace line 5 with: "mended"');
  });
});

test('a new skill gets its dimensions, which add up or say why not, and its improvements', async () => {
  const shown = unfoldedText(await scorecardOf({}, flawed('ship')));
  expect(shown).toMatch(/New skill ship: F \(\d+\/100\)\n.*Safety \d+\/\d+/);
  expect(shown).toMatch(/\(estimated\)|not assessed/);
  expect(shown).toMatch(/\+\d+ points?: /);
});

test('a listing budget is shown when the change crosses it', () => {
  const budgets = [{ agent: 'codex', characters: 8100, budget: 8000, over: true, before: 7900 }];
  const listings = [{ path: 'skills', skills: 40, budgets }];
  expect(unfoldedText(renderScorecard(report([skill()], { listings }), OPTIONS))).toContain(
    '7,900 → 8,100 of 8,000 characters in Codex',
  );
});
