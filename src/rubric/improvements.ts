import { groupBy } from '../collections.js';
import type { Assessment } from './assess.js';
import { pricerOf, round, totalCap } from './price.js';
import type { Rubric } from './rubric.js';
import { SEVERITIES } from './schema.js';
import type { Improvement } from './scorecard.js';

const LISTED = 3;

/**
 * The changes that gain most, each priced with those before it made. Where several faults hold a
 * score under the same cap or at zero, none gains alone, so they are listed as one change.
 */
export function improvementsOf(
  rubric: Rubric,
  assessments: readonly Assessment[],
  priceWith = pricerOf(rubric, assessments),
): Improvement[] {
  const failed = assessments.filter(({ outcome }) => outcome === 'failed');
  const mended = new Set<Assessment>();
  const totalWith = (more: readonly Assessment[]) =>
    priceWith((each) => mended.has(each) || more.includes(each)).total;
  const improvements: Improvement[] = [];
  let total = totalWith([]);
  while (improvements.length < LISTED && mended.size < failed.length) {
    const open = failed.filter((each) => !mended.has(each));
    const bestOf = (groups: readonly Assessment[][]) =>
      groups
        .map((group) => ({ group, total: totalWith(group) }))
        .sort(
          (left, right) => right.total - left.total || gravity(left.group) - gravity(right.group),
        )[0];
    const gainOf = (next: number) => round(next, rubric.decimals) - round(total, rubric.decimals);
    const ifGaining = (found: ReturnType<typeof bestOf>) =>
      found && gainOf(found.total) > 0 ? found : undefined;
    // What caps the total comes first whatever it gains: it is why the skill fails.
    const best =
      bestOf(cappingTheTotal(rubric, open)) ??
      ifGaining(bestOf(singleChanges(open))) ??
      ifGaining(bestOf([...groupBy(open, ({ criterion }) => criterion.dimension).values()]));
    if (!best) break;
    const gain = Math.max(0, gainOf(best.total));
    const rules = best.group.map(({ criterion }) => criterion.id);
    improvements.push({ rules, gain: round(gain, rubric.decimals) });
    for (const assessment of best.group) mended.add(assessment);
    total = best.total;
  }
  return improvements;
}

function cappingTheTotal(rubric: Rubric, open: readonly Assessment[]): Assessment[][] {
  const lowest = Math.min(...open.map((each) => totalCap(rubric, each)));
  return lowest < Infinity ? [open.filter((each) => totalCap(rubric, each) === lowest)] : [];
}

function singleChanges(open: readonly Assessment[]): Assessment[][] {
  return open.map((assessment) => {
    const { dimension, capDimension } = assessment.criterion;
    if (capDimension === undefined) return [assessment];
    return open.filter(
      ({ criterion }) =>
        criterion.dimension === dimension && criterion.capDimension === capDimension,
    );
  });
}

function gravity(group: readonly Assessment[]): number {
  return Math.min(...group.map(({ criterion }) => SEVERITIES.indexOf(criterion.severity)));
}
