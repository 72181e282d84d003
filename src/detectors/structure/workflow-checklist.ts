import * as z from 'zod';
import { quote } from '../../util/text.js';
import { bodyLanguage, findPhrases } from '../../analysis/language/prose.js';
import { passagesInSteps, stepsOf } from '../../analysis/steps.js';
import { defineDetector, notApplicable, UNKNOWN_LANGUAGE } from '../detector.js';
import { positiveInt } from '../options.js';

const TICK_BOX = /\[[ x]\] |[☐□]/;

export const workflowChecklist = defineDetector({
  id: 'workflow-checklist',
  options: z.strictObject({ leastSteps: positiveInt }),
  detect(skill, { leastSteps }) {
    if (stepsOf(skill).length < leastSteps) return notApplicable('The skill has no long workflow.');
    if (TICK_BOX.test(skill.body)) return [];
    if (!bodyLanguage(skill)) return UNKNOWN_LANGUAGE;
    const gate = findPhrases(skill, 'step-gate').find(({ passage }) =>
      passagesInSteps(skill).has(passage),
    );
    if (!gate) return notApplicable('No step waits for another.');
    const phrase = quote(gate.text);
    const message = `${phrase} makes one step wait for another, and there is no checklist to track them. Add one with a \`- [ ]\` for each step.`;
    return [{ message, line: gate.line, evidence: gate.text, identity: '', values: { phrase } }];
  },
});
