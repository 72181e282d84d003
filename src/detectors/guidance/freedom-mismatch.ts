import * as z from 'zod';
import type { Skill } from '../../skill/skill.js';
import { quote } from '../../util/text.js';
import {
  atField,
  defineDetector,
  notApplicable,
  UNKNOWN_LANGUAGE,
  type Detection,
} from '../detector.js';
import { isAnchored } from '../../analysis/specific-terms.js';
import { bodyLanguage, passagesWith } from '../../analysis/language/prose.js';
import {
  firstLatitudeOf,
  hasCommandOrReference,
  looseRiskyStepsOf,
  rigidRulesOf,
  taskKindOf,
} from '../../analysis/guidance/freedom.js';

const LEAST_EXACT_PASSAGES = 2;

export const mismatches = {
  'loose-fragile'(skill) {
    if (taskKindOf(skill) !== 'fragile') return notApplicable('The task does not read as fragile.');
    if (hasCommandOrReference(skill)) return [];
    const message =
      'A mistake in this task can corrupt or lose something, yet the skill gives no command or script. Give the exact ones, in order.';
    return [{ message, ...atField(skill, 'description') }];
  },
  'rigid-creative'(skill) {
    if (taskKindOf(skill) !== 'creative')
      return notApplicable('The task does not read as creative.');
    const rules = rigidRulesOf(skill);
    if (rules.length === 0) return [];
    const message = `The task is creative, yet ${rules.length} passages fix a value or an order and none leaves a choice. Give a direction and its reasons instead.`;
    return [{ message, line: rules[0]?.line, identity: '' }];
  },
  'unranked-review'(skill) {
    if (taskKindOf(skill) !== 'review') return notApplicable('The task does not read as a review.');
    if (passagesWith(skill, 'priority').size > 0) return [];
    return [
      { message: 'The task is a review, and nothing says which findings matter most. Rank them.' },
    ];
  },
  'loose-step': (skill) =>
    looseRiskyStepsOf(skill).map(({ text, line }) => ({
      message: `${quote(text)} is hard to undo, and has no command. Give the exact one.`,
      line,
    })),
  'nothing-exact'(skill) {
    if (taskKindOf(skill) === 'creative') return notApplicable('The task reads as creative.');
    const exact = skill.outline.passages.filter(
      (each) => each.kind !== 'heading' && isAnchored(each),
    );
    if (hasCommandOrReference(skill) || exact.length >= LEAST_EXACT_PASSAGES) return [];
    const message =
      'Hardly any instruction names a command, value or file, so every step is left open. Be exact where a mistake would cost something.';
    return [{ message }];
  },
  'no-latitude'(skill) {
    if (firstLatitudeOf(skill)) return [];
    const message =
      'Nothing says where the agent may use its judgement. Mark which instructions are fixed and which may be adapted.';
    return [{ message }];
  },
} satisfies Record<string, (skill: Skill) => Detection>;

/** Compares how strict a skill's instructions are with what a mistake in its task would cost. */
export const freedomMismatch = defineDetector({
  id: 'freedom-mismatch',
  options: z.strictObject({ kind: z.enum(Object.keys(mismatches) as (keyof typeof mismatches)[]) }),
  detect: (skill, { kind }) => (bodyLanguage(skill) ? mismatches[kind](skill) : UNKNOWN_LANGUAGE),
});
