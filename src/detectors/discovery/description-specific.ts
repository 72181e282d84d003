import { z } from 'zod';
import { atField, defineDetector } from '../detector.js';
import { descriptionFacts, NO_DESCRIPTION } from '../facts/description.js';
import { descriptionLanguage, UNKNOWN_LANGUAGE } from '../wording/prose.js';

export const descriptionSpecific = defineDetector({
  id: 'description-specific',
  options: z.strictObject({ leastTerms: z.int().positive() }),
  detect(skill, { leastTerms }) {
    if (!skill.description) return NO_DESCRIPTION;
    if (!descriptionLanguage(skill)) return UNKNOWN_LANGUAGE;
    const count = descriptionFacts(skill).terms.size;
    if (count >= leastTerms) return [];
    const message =
      'The description is too general to match a request. Name the files, tools or subjects that the skill handles, in the words a user would type.';
    return [{ message, ...atField(skill, 'description'), values: { count } }];
  },
});
