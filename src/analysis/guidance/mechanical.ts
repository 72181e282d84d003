import type { Passage } from '../../skill/markdown/outline.js';
import type { Skill } from '../../skill/skill.js';
import { passagesOn } from '../lines.js';
import { isAnchored, isSubstantive } from '../specific-terms.js';
import { proceduresOf, type Procedure, type Step } from '../steps.js';
import { readsAsGeneric } from '../substance/marks.js';

/** A quality counts for a procedure when more than this share of its steps have it. */
const LEAST_SHARE = 0.25;
const STEP_NUMBER = /^\D{0,8}\d{1,2}/;

function holdsForEnough({ steps }: Procedure, test: (step: Step) => boolean): boolean {
  return steps.filter(test).length > steps.length * LEAST_SHARE;
}

/** A step's own words without its number, which would count as a figure, and what stands under it. */
function passagesOf({ outline }: Skill, step: Step): Passage[] {
  const own = { ...step.passage, text: step.text.replace(STEP_NUMBER, '') };
  return [own, ...passagesOn(outline, step).slice(1)];
}

/** Whether enough of the steps give a command or a value to be particular, however they are worded. */
export function hasExactSteps(skill: Skill, procedure: Procedure): boolean {
  return holdsForEnough(
    procedure,
    (step) => step.isExact || passagesOf(skill, step).some(isAnchored),
  );
}

/**
 * Whether the steps would fit any task. The substance estimate rates terse orders highly, so steps
 * such as "open the file" and "save it" are caught by their lack of a subject.
 */
export function isMechanical(skill: Skill, procedure: Procedure): boolean {
  if (hasExactSteps(skill, procedure)) return false;
  const hasSubject = holdsForEnough(procedure, (step) =>
    passagesOf(skill, step).some(isSubstantive),
  );
  return !hasSubject || readsAsGeneric(skill, procedure);
}

export function particularProceduresOf(skill: Skill): Procedure[] {
  return proceduresOf(skill).filter((each) => !isMechanical(skill, each));
}
