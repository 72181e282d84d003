import { groupBy, sum } from '../collections.js';
import type { Assessment } from './assess.js';
import type { Rubric } from './rubric.js';
import { SEVERITIES, type Dimension } from './schema.js';
import type { DimensionScore } from './scorecard.js';

export interface Price {
  dimensions: DimensionScore[];
  /** Unrounded. */
  total: number;
}

/** Points that a model gave whole dimensions, by id. They replace costs, and stay under caps. */
export type Marks = Readonly<Record<string, number>>;

/**
 * The one scorer:
 *
 *     dimension = max(0, min(maximum, caps...) - costs)
 *     total     = min(total caps..., scale * sum(dimensions) / sum(maxima))
 */
export function price(
  rubric: Rubric,
  assessments: readonly Assessment[],
  marks: Marks = {},
): Price {
  const failed = assessments.filter(({ outcome }) => outcome === 'failed');
  const costs = boundedCosts(rubric, failed);
  const byDimension = groupBy(assessments, ({ criterion }) => criterion.dimension);
  const dimensions = rubric.dimensions.map((dimension) =>
    scoreDimension(dimension, byDimension.get(dimension.id) ?? [], costs, marks[dimension.id]),
  );
  const counted = dimensions.filter(({ score }) => score !== null || rubric.unassessed === 'zero');
  const share =
    sum(counted.map(({ score }) => score ?? 0)) / sum(counted.map(({ max }) => max)) || 0;
  const caps = failed.map((assessment) => totalCap(rubric, assessment));
  return { dimensions, total: Math.min(rubric.scale * share, ...caps) };
}

export function totalCap(rubric: Rubric, { criterion }: Assessment): number {
  const ofSeverity = rubric.severities[criterion.severity]?.capTotal;
  return Math.min(criterion.capTotal ?? Infinity, ofSeverity ?? Infinity);
}

export function round(value: number, decimals: number): number {
  return Math.round(value * 10 ** decimals + 1e-9) / 10 ** decimals;
}

function scoreDimension(
  { id, name, max }: Dimension,
  assessments: readonly Assessment[],
  costs: ReadonlyMap<Assessment, number>,
  mark: number | undefined,
): DimensionScore {
  const has = (wanted: string) => assessments.some(({ outcome }) => outcome === wanted);
  const isOpen = has('not-assessed') || assessments.length === 0;
  if (mark === undefined && isOpen && !has('passed') && !has('failed')) {
    return { id, name, score: null, max };
  }
  const failed = assessments.filter(({ outcome }) => outcome === 'failed');
  const ceiling = Math.min(max, ...failed.map(({ criterion }) => criterion.capDimension ?? max));
  if (mark !== undefined) return { id, name, score: Math.max(0, Math.min(ceiling, mark)), max };
  const score = Math.max(0, ceiling - sum(failed.map((each) => costs.get(each) ?? 0)));
  const estimated = assessments.some(({ criterion }) => criterion.estimated);
  return { id, name, score, max, ...(estimated && { estimated }) };
}

/** Where a severity's costs pass its bound, each shrinks by the same factor. */
function boundedCosts(rubric: Rubric, failed: readonly Assessment[]): Map<Assessment, number> {
  const costs = new Map<Assessment, number>();
  for (const severity of SEVERITIES) {
    const defaults = rubric.severities[severity] ?? {};
    const own = failed.filter(({ criterion }) => criterion.severity === severity);
    const unbounded = own.map(({ criterion, weight }) => {
      const times = (criterion.per ?? defaults.per) === 'occurrence' ? weight : 1;
      return Math.min(
        (criterion.cost ?? defaults.cost ?? 0) * times,
        criterion.maxCost ?? Infinity,
      );
    });
    const factor = Math.min(1, (defaults.maxCost ?? Infinity) / sum(unbounded)) || 0;
    own.forEach((assessment, index) => costs.set(assessment, (unbounded[index] ?? 0) * factor));
  }
  return costs;
}
