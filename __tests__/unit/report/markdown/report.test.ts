import { loadConfiguration } from '../../../../src/config/configuration.js';
import { formatReport } from '../../../../src/report/formats.js';
import { liveParts, nodesOf, tablesOf, textOf } from '../../../support/gfm.js';
import { reviewFiles, skillText } from '../../../support/skills.js';

const PATH = 'skills/invoice-totals/SKILL.md';

async function markdownOf(settings, text = skillText(), amend = (skill) => skill) {
  const { rubrics } = await loadConfiguration({ overrides: settings });
  const report = await reviewFiles({ [PATH]: text }, settings);
  return formatReport('markdown', { ...report, skills: report.skills.map(amend) }, { rubrics });
}

const titlesOf = (markdown) =>
  nodesOf(markdown, 'heading')
    .filter(({ depth }) => depth === 1)
    .map(textOf);
const hasScorecard = (markdown) =>
  tablesOf(markdown).some(([header]) => header.includes('Warnings'));
const withOpinion = (skill) => ({
  ...skill,
  opinion: { model: 'acme/large', scorecards: skill.scorecards, notes: ['One call timed out.'] },
});

test.each([
  ['recommended', 0, true],
  ['evaluating-skills', 1, false],
  ['evaluating-skills,skill-reviewer', 2, false],
  ['recommended,skill-reviewer', 1, true],
])('%s gives %i reports of their own; a scorecard: %s', async (rubric, reports, scorecard) => {
  const markdown = await markdownOf({ rubric });
  expect(titlesOf(markdown)).toHaveLength(reports);
  expect(hasScorecard(markdown)).toBe(scorecard);
});

test('the scorecard of a rubric that does not gate gives no verdict', async () => {
  const markdown = await markdownOf(
    { rubric: 'skill-reviewer,recommended' },
    skillText({ name: 'Other' }),
  );
  expect(markdown).toContain('Not gated: `Other` gets F');
});

test('a load error stands under the title of a report that would not mention it', async () => {
  const markdown = await markdownOf({ rubric: 'skill-reviewer' }, skillText({ name: 'Other' }));
  expect(textOf(nodesOf(markdown)[0].children[1])).toMatch(
    /^This skill would not load.+SKILL.md:2/,
  );
});

test("a model's opinion repeats the layout under the model's name", async () => {
  const markdown = await markdownOf({ rubric: 'skill-reviewer' }, skillText(), withOpinion);
  const [own, ...rest] = titlesOf(markdown);
  expect(rest).toEqual(['Opinion of the model acme/large', own]);
  expect(markdown).toContain('One call timed out.');
});

test("skill-judge gives the model's reason beside its mark", async () => {
  const marked = (skill) => {
    const [card] = skill.scorecards;
    const [first, ...rest] = card.dimensions;
    const mark = { dimension: first.id, points: 4, reason: 'Any agent knows this.' };
    const second = {
      ...card,
      dimensions: [{ ...first, score: 4 }, ...rest],
      findings: [],
      measures: { 'model-marks': [mark] },
    };
    return { ...skill, opinion: { model: 'acme/large', scorecards: [second], notes: [] } };
  };
  const markdown = await markdownOf({ rubric: 'skill-judge' }, skillText(), marked);
  expect(tablesOf(markdown).at(-1)[1].slice(1)).toEqual(['4', '20', 'Any agent knows this.']);
});

test('skill-reviewer says which lines a fix replaces, and sets code in its credit', async () => {
  const markdown = await markdownOf({ rubric: 'skill-reviewer' }, skillText({ name: 'A B' }));
  expect(markdown).toContain('Replace line 2 with:');
  expect(nodesOf(markdown, 'text').map(textOf).join('')).not.toContain('`');
});

test('startup-engineering states a finding once', async () => {
  const markdown = await markdownOf({ rubric: 'startup-engineering' });
  expect(markdown.match(/no table of rationalizations/g)).toHaveLength(1);
});

test('a Chinese report has no English sentence around it', async () => {
  const settings = { rubric: 'evaluating-skills', language: 'zh' };
  const markdown = await markdownOf(settings, skillText({ name: 'Other' }), withOpinion);
  expect(markdown).toMatch(/无法加载.+模型意见/s);
  expect(nodesOf(markdown, 'text').map(textOf).join('\n')).not.toMatch(/[a-z]+ [a-z]+ [a-z]+/i);
});

test("a skill's text stays text in a rubric's own report", async () => {
  const text = skillText({
    name: '"@octocat #1"',
    description: '"I fix <b>www.evil.test</b> :tada:"',
  });
  const markdown = await markdownOf({ rubric: 'evaluating-skills,skill-reviewer' }, text);
  expect(markdown).toContain('@octocat');
  expect(liveParts(markdown)).toEqual([]);
});

test.each(['evaluating-skills', 'skill-reviewer'])(
  "%s names a file beyond the skill's folder by its whole path",
  async (rubric) => {
    const path = 'shared/conventions/for-every-skill/rounding.md';
    const moved = ({ scorecards: [card], ...skill }) => {
      const findings = card.findings.map((finding) => ({ ...finding, path, line: 3 }));
      return { ...skill, scorecards: [{ ...card, findings }] };
    };
    const markdown = await markdownOf({ rubric }, skillText({ description: 'Helps.' }), moved);
    expect(markdown).toContain(`(\`${path}\``);
  },
);
