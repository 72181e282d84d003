import * as z from 'zod';
import { defineDetector, notApplicable, notAssessed, UNKNOWN_LANGUAGE } from '../detector.js';
import { positiveInt } from '../options.js';
import { bodyLanguage } from '../../analysis/language/prose.js';
import { isMechanical } from '../../analysis/guidance/mechanical.js';
import { proceduresOf } from '../../analysis/steps.js';
import { substanceOf } from '../../analysis/substance/estimate.js';

export const mechanicalSteps = defineDetector({
  id: 'mechanical-steps',
  options: z.strictObject({ leastSteps: positiveInt }),
  detect(skill, { leastSteps }) {
    if (!bodyLanguage(skill)) return UNKNOWN_LANGUAGE;
    const procedures = proceduresOf(skill);
    if (procedures.length === 0) return notApplicable('The skill has no numbered steps.');
    const substance = substanceOf(skill);
    if (!substance.assessed) return notAssessed(substance.reason);
    return procedures
      .filter((procedure) => procedure.steps.length >= leastSteps && isMechanical(skill, procedure))
      .map(({ line, steps }) => ({
        message: `These ${steps.length} steps would fit almost any task. Say what to decide or watch for at each, or cut them.`,
        line,
        endLine: steps.at(-1)?.line,
      }));
  },
});
