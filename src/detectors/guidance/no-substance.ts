import * as z from 'zod';
import { usesScript } from '../../analysis/scripts/calls.js';
import { emptinessOf } from '../../analysis/substance/emptiness.js';
import { ratedPassagesOf, substanceOf } from '../../analysis/substance/estimate.js';
import type { Passage } from '../../skill/markdown/outline.js';
import type { Skill } from '../../skill/skill.js';
import { sum } from '../../util/collections.js';
import { isInAgentFolder } from '../../util/paths.js';
import { quote } from '../../util/text.js';
import { defineDetector, notApplicable, notAssessed } from '../detector.js';
import { rating, shortfallAt, shortfallCurve, shownEstimate } from './shortfall.js';

/** A shorter passage is a label, which shows a reader little. */
const LEAST_QUOTED_WORDS = 6;
const REMEDY = 'Write the steps, values and pitfalls that are particular to this task.';
const PLAINLY_EMPTY = {
  headings: 'The body has headings and nothing under them',
  dummy: 'The body is dummy text',
  stock: 'The body only restates the description, or gives advice that would fit any task',
  'nothing-named': 'The body says nothing about the task in its description',
};

export const noSubstance = defineDetector({
  id: 'no-substance',
  options: z.strictObject({
    /** A skill estimated under this has nothing usable. */
    under: rating,
    /** The observation is marginal from this estimate up, and where the wording is not all there is. */
    marginalFrom: rating.optional(),
    /** Weighs the observation by the estimate. Without it the weight is 1. */
    shortfall: shortfallCurve.optional(),
    /** Leaves a body that has only headings to `body-present`. */
    needsText: z.boolean().default(false),
  }),
  detect(skill, { under, marginalFrom, shortfall, needsText }) {
    if (!skill.body.trim()) return notApplicable('The body is empty.');
    if (needsText && emptinessOf(skill)?.kind === 'headings')
      return notApplicable('The body has only headings.');
    const substance = substanceOf(skill);
    if (!substance.assessed) return notAssessed(substance.reason);
    if (substance.estimate >= under) return [];
    const estimate = shownEstimate(substance.estimate);
    const emptiness = emptinessOf(skill);
    const passage = emptiness?.passage ?? emptiestPassage(skill);
    const isMarginal =
      !emptiness &&
      marginalFrom !== undefined &&
      (estimate >= marginalFrom || isMoreThanProse(skill));
    const judged = isMarginal ? ' from the wording alone: much of the prose' : ': most of the body';
    const problem = emptiness
      ? PLAINLY_EMPTY[emptiness.kind]
      : `Substance is estimated at ${estimate} of 10${judged} reads as what an agent knows already`;
    const example = passage ? `, as in ${quote(passage.text, 90)}` : '';
    return [
      {
        message: `${problem}${example}. ${REMEDY}`,
        line: (passage ?? skill.outline.passages[0])?.line,
        weight: shortfall ? shortfallAt(shortfall, substance.estimate) : 1,
        isMarginal,
        identity: '',
        values: { estimate },
      },
    ];
  },
});

/** Its worth may lie in its code or its scripts, or in being how one project wants a job done. */
function isMoreThanProse(skill: Skill): boolean {
  const code = sum(skill.outline.codeBlocks.map(({ code }) => code.length));
  return code * 2 > skill.body.length || usesScript(skill) || isInAgentFolder(skill.path);
}

/** The passage that weighs most against the skill. A table's row makes a poor quotation. */
function emptiestPassage(skill: Skill): Passage | undefined {
  const rated = ratedPassagesOf(skill)
    .flatMap(({ source, words, estimate, filler }) =>
      'code' in source || source.kind === 'heading' ? [] : { source, words, estimate, filler },
    )
    .sort((left, right) => right.filler - left.filler || left.estimate - right.estimate);
  const quotable = rated.find(
    ({ source, words }) => source.kind === 'paragraph' && words >= LEAST_QUOTED_WORDS,
  );
  return (quotable ?? rated[0])?.source;
}
