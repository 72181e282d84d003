import * as z from 'zod';
import { defineDetector, notApplicable } from '../detector.js';
import { phrasePattern } from '../wording/phrases.js';
import { bodyLanguage, proseOf, UNKNOWN_LANGUAGE } from '../wording/prose.js';
import { numberedStepsOf, sectionsTitled, withSubsections } from './sections.js';

export const buriedConstraint = defineDetector({
  id: 'buried-constraint',
  options: z.strictObject({}),
  detect(skill) {
    const steps = numberedStepsOf(skill);
    if (steps.length === 0) return notApplicable('The skill has no numbered steps.');
    const language = bodyLanguage(skill);
    if (!language) return UNKNOWN_LANGUAGE;
    const pattern = phrasePattern('absolute-rule', language);
    const constrained = steps.filter((step) => step.item && proseOf(step).search(pattern) >= 0);
    if (constrained.length === 0) return [];
    if (sectionsTitled(skill, 'guardrail-heading').length > 0) return [];
    // A numbered list of principles is no workflow.
    const workflow = new Set(
      sectionsTitled(skill, 'workflow-heading').flatMap((each) => withSubsections(skill, each)),
    );
    const buried = constrained.filter(({ section }) => workflow.has(section) || section.depth < 2);
    const [first] = buried;
    if (!first) return [];
    const message = `This step holds a hard constraint, and the skill has no section for those. Move it under \`## Safety & Guardrails\` or \`## Gotchas\`, where it applies to every step.`;
    return [{ message, line: first.line, endLine: first.endLine, identity: '' }];
  },
});
