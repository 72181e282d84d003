import { DEFECT_RULE } from '../../config/model-settings.js';
import type { Settings } from '../../config/settings.js';
import type { Finding } from '../../rubric/scorecard.js';
import { bySeverity, type Scored } from '../../rubric/verify-fixes.js';
import { groupBy } from '../../util/collections.js';
import { firstAndMore, formatNumber, listOf, plural, quote } from '../../util/text.js';
import { askFor } from '../answer.js';
import type { ModelClient } from '../client.js';
import { ModelFailure, orFailure } from '../failure.js';
import { reviewRules } from '../prompts.js';
import {
  concernsChange,
  placeClaim,
  repeatsError,
  withoutRepeatedClaims,
  type PlacedClaim,
} from './claims.js';
import type { DefectReview } from './defect.js';
import { defectsOf } from './findings.js';
import { materialOf, type Material } from './material.js';
import { claimsShape, refutationRequest, reviewRequest, verdictsShape } from './requests.js';

interface Reviewer {
  client: ModelClient;
  model: string;
  settings: Pick<Settings, 'rules' | 'model-review-tokens'>;
}

const MOST_FILES_NAMED = 5;

/** Asks for a skill's defects, and then for their refutation. Undefined when the rule is off. */
export async function reviewDefects(
  reviewer: Reviewer,
  scored: Scored,
): Promise<DefectReview | undefined> {
  const { model, settings } = reviewer;
  const { skill, scoring } = scored;
  const severity = settings.rules[DEFECT_RULE] ?? 'warning';
  if (severity === 'off') return undefined;
  const empty = { model, defects: [], waived: [], leftOut: [], notes: [] };
  const failed = (why: string): DefectReview => ({
    ...empty,
    outcome: 'failed',
    notes: [`No review for defects: ${why}.`],
  });
  if (skill.refusal) return failed('the skill could not be read');

  const budget = settings['model-review-tokens'];
  const material = materialOf(skill, scoring.base?.get(skill.path), budget);
  if (material.changes?.length === 0) return { ...empty, outcome: 'unchanged' };
  const limit = `${formatNumber(budget)} tokens (\`model-review-tokens\`)`;
  if (material.sent.length === 0) return failed(`the SKILL.md is empty or over ${limit}`);

  const { leftOut } = material;
  const named = listOf(
    firstAndMore(
      leftOut.map((name) => quote(name)),
      MOST_FILES_NAMED,
    ),
  );
  const notes = named ? [`Left out, to stay within ${limit}: ${named}.`] : [];
  const claims = await orFailure(survivingClaims(reviewer, material, knownIn(scored), notes));
  if (claims instanceof ModelFailure) return failed(claims.message);
  const review: DefectReview = {
    model,
    outcome: 'reviewed',
    defects: [],
    waived: [],
    leftOut,
    notes,
  };
  for (const defect of defectsOf({ scored, material, model, severity }, claims)) {
    const reason = scoring.waiverFor?.(skill, defect);
    if (reason === undefined) review.defects.push(defect);
    else review.waived.push({ ...defect, reason });
  }
  return review;
}

/** The errors and warnings that the maintainer has been told of, or has waived. */
function knownIn({ assessments }: Scored): Finding[] {
  return assessments
    .flatMap(({ findings, waived }): Finding[] => [...findings, ...waived])
    .filter(({ severity }) => severity !== 'info')
    .sort(bySeverity);
}

async function survivingClaims(
  { client, model }: Reviewer,
  material: Material,
  known: readonly Finding[],
  notes: string[],
): Promise<PlacedClaim[]> {
  const review = await askFor(client, model, reviewRequest(material, known), claimsShape(material));
  const checked = review.answer.defects
    .slice(0, reviewRules().limits.defects)
    .map((claim) => placeClaim(material, claim));
  const objections = checked.filter((each) => typeof each === 'string');
  for (const [why, { length }] of groupBy(objections, (each) => each))
    notes.push(`Set aside ${plural(length, 'claim')}: ${why}.`);
  const placed = withoutRepeatedClaims(checked.filter((each) => typeof each !== 'string')).filter(
    (each) => concernsChange(each, material) && !repeatsError(each, known),
  );
  if (placed.length === 0) return [];

  const claims = placed.map(({ claim }) => claim);
  const request = refutationRequest(material, known, claims);
  const { verdicts } = (await askFor(client, model, request, verdictsShape)).answer;
  const verdictOn = (index: number) => verdicts.find(({ claim }) => claim === index + 1);
  const unanswered = placed.filter((_, index) => !verdictOn(index)).length;
  if (unanswered > 0)
    notes.push(`Set aside ${plural(unanswered, 'claim')}: the second call gave no verdict.`);
  return placed.flatMap((each, index) => {
    const { verdict, isReplacementRight } = verdictOn(index) ?? {};
    if (verdict !== 'stands') return [];
    return isReplacementRight ? each : { ...each, claim: { ...each.claim, replacement: '' } };
  });
}
