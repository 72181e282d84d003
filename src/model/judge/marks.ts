import { price } from '../../rubric/price.js';
import type { Scored } from '../../rubric/verify-fixes.js';
import type { Mark } from './questions.js';
import { placeOfQuote, remarkOf, type Place } from './quotes.js';
import { INVENTED_QUOTE, type Discard } from './verdicts.js';

/** A model's points for a whole dimension. The scorer still holds them under the detectors' caps. */
export interface DimensionMark extends Place {
  dimension: string;
  points: number;
  reason: string;
}

export function checkedMarks(
  { skill, rubric, assessments }: Scored,
  marks: Record<string, Mark>,
  discard: Discard,
): DimensionMark[] {
  // Points replace costs, so without this a generous mark would pay off an error.
  const errors = assessments.filter(
    ({ outcome, criterion }) => outcome === 'failed' && criterion.severity === 'error',
  );
  const ceilings = price(rubric, errors).dimensions;
  return Object.entries(marks).flatMap(([dimension, { quote, reason, points }]) => {
    const { score, max = 0 } = ceilings.find(({ id }) => id === dimension) ?? {};
    const place = placeOfQuote(skill, quote);
    const isInRange = points >= 0 && points <= max;
    if (!place || !isInRange) {
      discard(dimension, place ? 'its points are out of range' : INVENTED_QUOTE);
      return [];
    }
    const allowed = Math.min(Math.round(points), score ?? max);
    return { dimension, points: allowed, reason: remarkOf(reason), ...place };
  });
}
