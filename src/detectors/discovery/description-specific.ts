import * as z from 'zod';
import { plural } from '../../text.js';
import { hasPhrase } from '../wording/phrases.js';
import { countWords } from '../wording/terms.js';
import { atField, defineDetector } from '../detector.js';
import { descriptionFacts, NO_DESCRIPTION } from '../facts/description.js';
import { descriptionLanguage, UNKNOWN_LANGUAGE } from '../wording/prose.js';

export const descriptionSpecific = defineDetector({
  id: 'description-specific',
  options: z.strictObject({
    leastTerms: z.int().positive(),
    /** What is asked instead of a description that is hardly a sentence, or says "helps with". */
    leastTermsIfVague: z.int().positive(),
    leastWords: z.int().positive(),
  }),
  detect(skill, { leastTerms, leastTermsIfVague, leastWords }) {
    const { description } = skill;
    if (!description) return NO_DESCRIPTION;
    const language = descriptionLanguage(skill);
    if (!language) return UNKNOWN_LANGUAGE;
    const count = descriptionFacts(skill).terms.size;
    const isVague =
      countWords(description) < leastWords || hasPhrase(description, 'vague-description', language);
    if (count >= (isVague ? leastTermsIfVague : leastTerms)) return [];
    const message = `The description has ${plural(count, 'specific term')}. Name the files, tools or subjects that the skill handles, in the words a user would type.`;
    return [{ message, ...atField(skill, 'description'), values: { count } }];
  },
});
