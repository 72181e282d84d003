import * as z from 'zod';
import { plural } from '../../util/text.js';
import { defineDetector, notApplicable, UNKNOWN_LANGUAGE } from '../detector.js';
import { stepsOf } from '../../analysis/steps.js';
import { isShell } from '../../analysis/commands.js';
import { checkPassagesOf, checksOf } from '../../analysis/guidance/checks.js';
import { positiveInt } from '../options.js';
import { bodyLanguage } from '../../analysis/language/prose.js';

export const verificationCoverage = defineDetector({
  id: 'verification-coverage',
  options: z.strictObject({
    /** How many numbered steps make a major action. Without it, any check will do, however vague. */
    stepsEach: positiveInt.optional(),
    most: z.int().min(1).max(12).default(12),
    /** The weight when no action has a check. It shrinks with the share that do. */
    points: positiveInt.default(1),
  }),
  detect(skill, { stepsEach, most, points }) {
    if (!bodyLanguage(skill)) return UNKNOWN_LANGUAGE;
    const found = checksOf(skill).length;
    const hasAny = found > 0 || checkPassagesOf(skill).length > 0;
    if (stepsEach === undefined) {
      const message =
        'Nothing checks the result. After each major action, give a command to run or a fact that must hold.';
      return hasAny ? [] : [{ message }];
    }
    if (!hasAny) return notApplicable('The skill has no verification at all.');
    const steps = stepsOf(skill).length || skill.outline.codeBlocks.filter(isShell).length;
    const expected = Math.min(most, Math.max(1, Math.ceil(steps / stepsEach)));
    if (found >= expected) return [];
    const problem =
      found === 0
        ? 'No check says what to run or what must hold.'
        : `The skill has ${plural(found, 'concrete check')} for ${plural(steps, 'step')}.`;
    const message = `${problem} Follow each major action with a command to run or a fact that must hold.`;
    const line = found === 0 ? checkPassagesOf(skill)[0]?.line : undefined;
    const weight = Math.ceil((points * (expected - found)) / expected);
    return [{ message, line, identity: '', weight, values: { found, expected } }];
  },
});
