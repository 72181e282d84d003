import * as z from 'zod';
import { defineDetector, atField, notApplicable } from '../detector.js';
import { descriptionFacts, isUserOnly, NO_DESCRIPTION } from '../facts/description.js';
import { descriptionLanguage, UNKNOWN_LANGUAGE } from '../wording/prose.js';
import { triggerSectionOf, withTriggersFromBody } from './body-triggers.js';

export const descriptionTrigger = defineDetector({
  id: 'description-trigger',
  options: z.strictObject({ exemptUserOnly: z.boolean().default(true) }),
  detect(skill, { exemptUserOnly }) {
    if (!skill.description) return NO_DESCRIPTION;
    if (exemptUserOnly && isUserOnly(skill))
      return notApplicable('Only a user can invoke the skill.');
    if (!descriptionLanguage(skill)) return UNKNOWN_LANGUAGE;
    if (descriptionFacts(skill).triggers.length > 0) return [];
    const section = triggerSectionOf(skill);
    const message = section
      ? `The description does not say when to use the skill. Line ${section.line} does, but an agent reads the body only after choosing.`
      : 'The description does not say when to use the skill. Add the requests or situations that call for it.';
    return [
      {
        message,
        ...atField(skill, 'description'),
        fix: section && withTriggersFromBody(skill, section),
      },
    ];
  },
});
