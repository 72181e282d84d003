import { assessObservations, inconclusive, type Assessment } from '../../rubric/assess.js';
import type { Finding } from '../../rubric/scorecard.js';
import type { Scored } from '../../rubric/verify-fixes.js';
import { judgeRules } from '../prompts.js';
import type { CriterionAnswer, DimensionAnswer } from './questions.js';
import type { ModelMark } from './opinion.js';
import { computeScore } from '../../rubric/compute-score.js';
import { placeOfQuote, tidyModelText } from '../quotes.js';
import { uniqueBy } from '../../util/collections.js';

/** Called for each answer that is rejected, with the id that it answers and a clause that says why. */
export type Discard = (id: string, why: string) => void;

const INVENTED_QUOTE = 'its quote is not in the file';

/** The assessments with a model's verdicts in place. A verdict that fails its checks changes nothing. */
export function withVerdicts(
  scored: Scored,
  verdicts: ReadonlyMap<string, CriterionAnswer>,
  model: string,
  discard: Discard,
): Assessment[] {
  return scored.assessments.map((assessment) => {
    const { criterion, outcome } = assessment;
    const answer = verdicts.get(criterion.id);
    switch (answer?.verdict) {
      case undefined:
        return assessment;
      case 'pass':
        return assessObservations(scored.skill, criterion, [], scored.scoring);
      case 'not-applicable':
        if (outcome !== 'not-assessed') return assessment;
        return inconclusive(criterion, 'not-applicable', 'The model found nothing of this kind.');
      case 'unsure':
        discard(criterion.id, 'the model was unsure');
        return assessment;
      case 'fail':
        // Where the detector agrees, its findings stand, and so keep their fingerprints.
        if (outcome === 'failed') return assessment;
        return failureOf(scored, assessment, answer, model, discard) ?? assessment;
    }
  });
}

/** A model's points for whole dimensions, less those that fail their checks. */
export function checkedMarks(
  { skill, rubric, assessments }: Scored,
  marks: ReadonlyMap<string, DimensionAnswer>,
  discard: Discard,
): ModelMark[] {
  // A model's points replace the costs, so they are capped at what the skill's errors leave.
  const errors = assessments.filter(
    ({ outcome, criterion }) =>
      outcome === 'failed' && criterion.severity === 'error' && !criterion.drifts,
  );
  const ceilings = computeScore(rubric, errors).dimensions;
  return [...marks].flatMap(([dimension, { quote, reason, points }]) => {
    const { score, max = 0 } = ceilings.find(({ id }) => id === dimension) ?? {};
    const place = placeOfQuote(skill, quote);
    const isInRange = points >= 0 && points <= max;
    if (!place || !isInRange) {
      discard(dimension, place ? 'its points are out of range' : INVENTED_QUOTE);
      return [];
    }
    const allowed = Math.min(Math.round(points), score ?? max);
    return { dimension, points: allowed, reason: tidyModelText(reason), ...place };
  });
}

function failureOf(
  { skill, scoring }: Scored,
  { criterion }: Assessment,
  { findings }: CriterionAnswer,
  model: string,
  discard: Discard,
): Assessment | undefined {
  const stated = findings.filter(({ message }) => message.trim());
  if (stated.length === 0) discard(criterion.id, 'it gave no finding');
  const placed = stated.slice(0, judgeRules().limits.findings).flatMap(({ quote, message }) => {
    const place = placeOfQuote(skill, quote);
    if (!place) discard(criterion.id, INVENTED_QUOTE);
    return place ? { ...place, message: tidyModelText(message) } : [];
  });
  const observations = uniqueBy(placed, ({ line }) => line);
  if (observations.length === 0) return undefined;
  // A translation's message is a template for a detector's values; the model has written its own.
  const translations = Object.entries(criterion.translations ?? {}).map(
    ([language, words]) => [language, { ...words, message: '{message}' }] as const,
  );
  const assessment = assessObservations(
    skill,
    { ...criterion, translations: Object.fromEntries(translations) },
    observations.map((each) => ({ ...each, values: { message: each.message } })),
    scoring,
  );
  const labelled = <Item extends Finding>(finding: Item) => ({ ...finding, model });
  return {
    ...assessment,
    criterion,
    findings: assessment.findings.map(labelled),
    waived: assessment.waived.map(labelled),
  };
}
