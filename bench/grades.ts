// How well grades follow ratings:  npx tsx bench/grades.ts LABELS CLONES [RUBRIC...]
// LABELS is a table like bench/substance/skills.tsv. CLONES has a git clone, named OWNER+NAME, of
// each of its repositories. Every rubric is measured unless some are named. See docs/substance.md.
//   --advice FILE  Also writes the top advice of 40 skills, drawn by their paths, to be labelled.
import { hash } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { loadConfiguration } from '../src/config/configuration.js';
import { applyGate } from '../src/review/gate.js';
import { scoreSkill } from '../src/review/result.js';
import { builtInRubricIds, DEFAULT_RUBRIC } from '../src/rubric/load.js';
import type { Scorecard } from '../src/rubric/scorecard.js';
import { compareText } from '../src/util/text.js';
import { MOST_GAINED, mutations } from './quality/mutations.js';
import { rankCorrelation } from './substance/figures.js';
import { ratedSkills } from './substance/labels.js';
import { formatTable, percent } from './table.js';

const ADVICE_DRAWN = 40;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { advice: { type: 'string' } },
});
const [labels, clones, ...named] = positionals;
if (!labels || !clones) throw new Error('Usage: npx tsx bench/grades.ts LABELS CLONES [RUBRIC...]');
const others = (named.length > 0 ? named : builtInRubricIds()).filter(
  (id) => id !== DEFAULT_RUBRIC,
);
const everyRubric = await loadConfiguration({ overrides: { rubric: [DEFAULT_RUBRIC, ...others] } });
const defaults = await loadConfiguration({});

interface Row {
  repo: string;
  commit: string;
  path: string;
  rating: number;
  passed: boolean;
  cards: Scorecard[];
}

const rows: Row[] = [];
const trials = new Map(
  mutations
    .filter(({ kind }) => kind === 'padding' || kind === 'deletion')
    .map((mutation) => [mutation, [] as { rise: number; failed: boolean; passes: boolean }[]]),
);
for await (const { repo, commit, skill, rating, context } of ratedSkills(labels, clones, true)) {
  const graded = async (subject: typeof skill, configuration: typeof defaults) =>
    applyGate((await scoreSkill(subject, context, configuration)).result, configuration);
  const { passed, scorecards } = await graded(skill, everyRubric);
  rows.push({ repo, commit, path: skill.path, rating, passed, cards: scorecards });
  for (const [mutation, results] of trials) {
    const changed = !skill.refusal && mutation.apply(skill);
    if (!changed) continue;
    const after = await graded(changed, defaults);
    const rise = after.scorecards[0].score - scorecards[0].score;
    results.push({ rise, failed: !passed, passes: after.passed });
  }
}

const correlationOf = (some: Row[], index: number) =>
  rankCorrelation(
    some.map(({ rating, cards }) => ({ rating, estimate: cards[index].score })),
  ).toFixed(2);
const hasError = ({ cards }: Row) => cards[0].findings.some(({ severity }) => severity === 'error');
const isAOrB = ({ cards }: Row) => ['A', 'B'].includes(cards[0].grade);

function share(least: number, most: number, holds: (row: Row) => boolean): string {
  const rated = rows.filter(({ rating }) => rating >= least && rating <= most);
  return percent(rated.filter(holds).length, rated.length);
}

const repositories = new Set(rows.map(({ repo }) => repo)).size;
console.log(`${rows.length} skills of ${repositories} repositories, under ${DEFAULT_RUBRIC}`);
console.table({
  'Rank correlation with the rating': correlationOf(rows, 0),
  'The same, of skills without an error': correlationOf(
    rows.filter((row) => !hasError(row)),
    0,
  ),
  'Rated 2 or less: fail': share(1, 2, ({ passed }) => !passed),
  'Rated 3.5 or less: get A or B': share(1, 3.5, isAOrB),
  'Rated 6 or more: fail without an error': share(6, 10, (row) => !row.passed && !hasError(row)),
  'Rated 7 or more: get A or B': share(7, 10, isAOrB),
});

console.table(
  Object.fromEntries(
    [...trials].map(([{ name, kind }, results]) => {
      const allowed = MOST_GAINED[kind];
      const failing = results.filter(({ failed }) => failed);
      const figures = {
        'most points gained': Math.max(0, ...results.map(({ rise }) => rise)),
        'more than allowed': percent(
          results.filter(({ rise }) => rise > allowed).length,
          results.length,
        ),
        'fail to pass': percent(failing.filter(({ passes }) => passes).length, failing.length),
      };
      return [name, figures];
    }),
  ),
);

for (const [index, { id }] of everyRubric.rubrics.entries())
  console.log(`${id}: rank correlation ${correlationOf(rows, index)}`);

if (values.advice) {
  const lotOf = ({ repo, path }: Row) => hash('sha256', `${repo}/${path}`);
  const advice = rows
    .sort((left, right) => compareText(lotOf(left), lotOf(right)))
    .flatMap(({ repo, commit, cards: [card] }) => {
      const finding = card.findings.find(({ rule }) => rule === card.improvements[0]?.rules[0]);
      if (!finding) return [];
      const { rule, path, line, title, message } = finding;
      return { rule, repository: repo, commit, path, line, advice: `${title}: ${message}` };
    });
  const header = ['label', 'rule', 'repository', 'commit', 'path', 'line', 'advice'];
  writeFileSync(values.advice, formatTable(advice.slice(0, ADVICE_DRAWN), header));
}
