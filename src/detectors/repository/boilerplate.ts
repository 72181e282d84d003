import * as z from 'zod';
import { substanceOf } from '../../analysis/substance/estimate.js';
import { templateOf } from '../../analysis/substance/template.js';
import { usesScript } from '../../analysis/scripts/calls.js';
import { defineDetector, notApplicable } from '../detector.js';
import { fraction, positiveInt } from '../options.js';

/** A skill that shares less than both of these is not from a template. */
const LEAST = { share: 0.2, words: 40 };

export const boilerplate = defineDetector({
  id: 'boilerplate',
  options: z.strictObject({
    siblings: positiveInt,
    share: fraction,
    /** The weight grows from next to nothing at `share` to 1 at this. Without it the weight is 1. */
    fullShare: fraction.optional(),
    /** With so many words of its own a skill only shares a layout. From half as many, the weight fades. */
    enoughOwnWords: positiveInt.optional(),
    /** From this estimate of substance up, the observation is marginal. */
    marginalFrom: z.number().optional(),
  }),
  detect(
    skill,
    { siblings, share, fullShare = share, enoughOwnWords = Infinity, marginalFrom = Infinity },
    { catalogue },
  ) {
    const template = templateOf(skill, catalogue, siblings, LEAST);
    if (!template) return notApplicable('There are too few other skills.');
    if (template.words === 0 || template.undilutedShare < share) return [];
    const thinness = Math.min(1, 2 * (1 - template.ownWords / enoughOwnWords));
    if (thinness <= 0) return [];
    const percent = Math.round(template.share * 100);
    const message = `${percent}% of the body is also in ${siblings} or more other skills, and little else is particular to it. Move the shared text to one file, and write what only this skill knows.`;
    const weight =
      fullShare > share ? Math.min(1, (template.undilutedShare - share) / (fullShare - share)) : 1;
    // Exact instructions are shared on purpose, as by a generator or by wrappers of like scripts.
    const substance = substanceOf(skill);
    const isExact = substance.assessed && substance.estimate >= marginalFrom;
    const isMarginal = thinness < 1 || isExact || usesScript(skill);
    const line = skill.outline.passages[0]?.line;
    return [
      { message, line, weight: weight * thinness, isMarginal, identity: '', values: { percent } },
    ];
  },
});
