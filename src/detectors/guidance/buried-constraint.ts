import { bodyLanguage, passagesWith } from '../../analysis/language/prose.js';
import { sectionsTitled } from '../../analysis/sections.js';
import { passagesInSteps, stepsOf } from '../../analysis/steps.js';
import { defineDetector, notApplicable, UNKNOWN_LANGUAGE } from '../detector.js';

const CONSTRAINT_HEADINGS = ['guardrail-heading', 'mistake-heading'];

export const buriedConstraint = defineDetector({
  id: 'buried-constraint',
  detect(skill) {
    if (stepsOf(skill).length === 0) return notApplicable('The skill has no numbered steps.');
    if (!bodyLanguage(skill)) return UNKNOWN_LANGUAGE;
    if (CONSTRAINT_HEADINGS.some((list) => sectionsTitled(skill, list).length > 0)) return [];
    const first = [...passagesWith(skill, 'absolute-rule')].find(
      (passage) => passage.item?.ordered && passagesInSteps(skill).has(passage),
    );
    if (!first) return [];
    const message = `This step holds a hard constraint, and the skill has no section for those. Move it under \`## Safety & Guardrails\` or \`## Gotchas\`, where it applies to every step.`;
    return [{ message, line: first.line, endLine: first.endLine, identity: '' }];
  },
});
