import { groupBy, sum } from '../collections.js';
import type { Assessment } from './assess.js';
import type { Rubric } from './rubric.js';
import type { Dimension, Severity } from './schema.js';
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
export function price(rubric: Rubric, assessments: readonly Assessment[], marks?: Marks): Price {
  return pricerOf(rubric, assessments, marks)(() => false);
}

/** Prices the same assessments again and again, each time as if some of the failed ones passed. */
export function pricerOf(
  rubric: Rubric,
  assessments: readonly Assessment[],
  marks: Marks = {},
): (isMended: (assessment: Assessment) => boolean) => Price {
  const byDimension = groupBy(assessments, ({ criterion }) => criterion.dimension);
  const blanks = rubric.dimensions.map((dimension) =>
    blankOf(dimension, byDimension.get(dimension.id) ?? [], marks[dimension.id]),
  );
  const charges = assessments
    .filter(({ outcome }) => outcome === 'failed')
    .map((assessment) => chargeOf(rubric, assessment));
  const possible = sum(
    blanks.map(({ score, max }) => (score !== null || rubric.unassessed === 'zero' ? max : 0)),
  );

  return (isMended) => {
    const open = charges.filter(({ assessment }) => !isMended(assessment));
    const shares = sharesCharged(rubric, open);
    let earned = 0;
    const dimensions = blanks.map(({ id, name, score, max, estimated }): DimensionScore => {
      if (score === null) return { id, name, score, max };
      let [ceiling, costs] = [score, 0];
      for (const { dimension, severity, cost, capDimension } of open) {
        if (dimension !== id) continue;
        ceiling = Math.min(ceiling, capDimension);
        costs += marks[id] === undefined ? cost * shares[severity] : 0;
      }
      const left = Math.max(0, ceiling - costs);
      earned += left;
      return estimated ? { id, name, score: left, max, estimated } : { id, name, score: left, max };
    });
    const caps = open.map(({ capTotal }) => capTotal);
    return { dimensions, total: Math.min((rubric.scale * earned) / possible || 0, ...caps) };
  };
}

export function totalCap(rubric: Rubric, { criterion }: Assessment): number {
  const ofSeverity = rubric.severities[criterion.severity]?.capTotal;
  return Math.min(criterion.capTotal ?? Infinity, ofSeverity ?? Infinity);
}

export function round(value: number, decimals: number): number {
  return Math.round(value * 10 ** decimals + 1e-9) / 10 ** decimals;
}

/** A dimension before anything is charged to it. */
function blankOf(
  { id, name, max }: Dimension,
  assessments: readonly Assessment[],
  mark: number | undefined,
): DimensionScore {
  if (mark !== undefined) return { id, name, score: Math.min(max, mark), max, estimated: false };
  const has = (wanted: string) => assessments.some(({ outcome }) => outcome === wanted);
  const isOpen =
    !has('passed') && !has('failed') && (has('not-assessed') || assessments.length === 0);
  const estimated = assessments.some(({ criterion }) => criterion.estimated);
  return { id, name, score: isOpen ? null : max, max, estimated };
}

type Charge = ReturnType<typeof chargeOf>;

function chargeOf(rubric: Rubric, assessment: Assessment) {
  const {
    dimension,
    severity,
    cost,
    per,
    maxCost = Infinity,
    capDimension = Infinity,
  } = assessment.criterion;
  const defaults = rubric.severities[severity];
  const times = (per ?? defaults?.per) === 'occurrence' ? assessment.weight : 1;
  return {
    assessment,
    dimension,
    severity,
    cost: Math.min((cost ?? defaults?.cost ?? 0) * times, maxCost),
    capDimension,
    capTotal: totalCap(rubric, assessment),
  };
}

/** Where a severity's costs pass its bound, the same share of each is charged. */
function sharesCharged(
  { severities }: Rubric,
  charges: readonly Charge[],
): Record<Severity, number> {
  const shareOf = (severity: Severity) => {
    const bound = severities[severity]?.maxCost;
    if (bound === undefined) return 1;
    const costs = sum(charges.map((each) => (each.severity === severity ? each.cost : 0)));
    return costs > bound ? bound / costs : 1;
  };
  return { error: shareOf('error'), warning: shareOf('warning'), info: shareOf('info') };
}
