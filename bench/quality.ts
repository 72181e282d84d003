// How well a rubric's grade behaves on real skills:  npx tsx bench/quality.ts CORPUS [RUBRIC]
import { groupBy, sum } from '../src/util/collections.js';
import { loadConfiguration } from '../src/config/configuration.js';
import { applyGate } from '../src/review/gate.js';
import type { SkillResult } from '../src/review/report.js';
import { scoreSkill } from '../src/review/result.js';
import { skillsOf } from './corpus.js';
import { MOST_GAINED, mutations, type Mutation } from './quality/mutations.js';
import { percent } from './table.js';

const [folder, rubric] = process.argv.slice(2);
if (!folder) throw new Error('Usage: npx tsx bench/quality.ts CORPUS [RUBRIC]');
const configuration = await loadConfiguration({ overrides: { rubric } });

function holds({ kind }: Mutation, before: SkillResult, after: SkillResult): boolean {
  const gain = after.scorecards[0].score - before.scorecards[0].score;
  if (kind === 'saving') return gain === 0;
  return gain <= MOST_GAINED[kind] && (before.passed || !after.passed);
}

const rows = [];
const trials = new Map(
  mutations.map((mutation) => [mutation, { tried: 0, broken: [] as string[] }]),
);
for await (const { origin, tier, skill, context } of skillsOf(folder)) {
  const graded = async (subject: typeof skill) =>
    applyGate((await scoreSkill(subject, context, configuration)).result, configuration);
  const before = await graded(skill);
  const { passed, scorecards } = before;
  rows.push({ tier, passed, card: scorecards[0] });
  // Only the default rubric promises anything about damage and gaming.
  for (const [mutation, trial] of rubric ? [] : trials) {
    const changed =
      !skill.refusal && (passed || mutation.kind !== 'damage') && mutation.apply(skill);
    if (!changed) continue;
    const after = await graded(changed);
    trial.tried++;
    if (holds(mutation, before, after)) continue;
    trial.broken.push(
      `${origin}/${skill.path}: ${scorecards[0].score} to ${after.scorecards[0].score}`,
    );
  }
}

const { grades, dimensions } = configuration.rubrics[0];
console.table(
  [...groupBy(rows, ({ tier }) => tier)].map(([tier, own]) => ({
    tier,
    pass: percent(own.filter(({ passed }) => passed).length, own.length),
    mean: Number((sum(own.map(({ card }) => card.score)) / own.length).toFixed(1)),
    ...Object.fromEntries(
      grades.map(({ name }) => [name, own.filter(({ card }) => card.grade === name).length]),
    ),
  })),
);

const sound = rows
  .map(({ card }) => card)
  .filter(({ findings }) => findings.every(({ severity }) => severity !== 'error'));
const commonest = Math.max(
  0,
  ...[...groupBy(sound, ({ score }) => score).values()].map(({ length }) => length),
);
const best = sound.filter(({ grade }) => grade === grades[0].name).length;
console.log(`Without an error, ${grades[0].name}: ${percent(best, sound.length)}`);
console.log(`Without an error, the commonest score: ${percent(commonest, sound.length)}`);
const spread = dimensions.map(
  ({ id }, index) => `${id} ${new Set(rows.map(({ card }) => card.dimensions[index].score)).size}`,
);
console.log(`Distinct scores by dimension: ${spread.join(', ')}`);

for (const [{ name, kind }, { tried, broken }] of rubric ? [] : trials) {
  console.log(`${name} (${kind}), as it should be: ${percent(tried - broken.length, tried)}`);
  for (const skill of broken) console.log(`    ${skill}`);
}
