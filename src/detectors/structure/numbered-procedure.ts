import * as z from 'zod';
import { defineDetector, UNKNOWN_LANGUAGE } from '../detector.js';
import { positiveInt } from '../options.js';
import { bodyLanguage } from '../../analysis/language/prose.js';
import { stepsOf } from '../../analysis/steps.js';

export const numberedProcedure = defineDetector({
  id: 'numbered-procedure',
  options: z.strictObject({ leastSteps: positiveInt }),
  detect(skill, { leastSteps }) {
    if (stepsOf(skill).length >= leastSteps) return [];
    if (!bodyLanguage(skill)) return UNKNOWN_LANGUAGE;
    return [{ message: 'There are no numbered steps. Number what the agent does, in order.' }];
  },
});
