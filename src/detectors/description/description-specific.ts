import * as z from 'zod';
import { countWords } from '../../util/text.js';
import { descriptionFacts } from '../../analysis/description.js';
import { isUserOnly } from '../../analysis/invocation.js';
import { hasPhrase } from '../../analysis/language/phrases.js';
import { descriptionLanguage } from '../../analysis/language/prose.js';
import { descriptionTerms, nameTerms } from '../../analysis/specific-terms.js';
import { atField, defineDetector, NO_DESCRIPTION, UNKNOWN_LANGUAGE } from '../detector.js';
import { positiveInt } from '../options.js';

export const descriptionSpecific = defineDetector({
  id: 'description-specific',
  options: z.strictObject({
    leastTerms: positiveInt,
    /** What is asked instead of a description that is hardly a sentence, or says "helps with". */
    leastTermsIfVague: positiveInt.optional(),
    leastWords: positiveInt.default(1),
    /** Whether stock words around the skill's own name count as no description. */
    beyondName: z.boolean().default(false),
    /** Whether bare keywords count even when the body does not have them. */
    allKeywords: z.boolean().default(false),
  }),
  detect(skill, options) {
    const { leastTerms, leastTermsIfVague = leastTerms, leastWords } = options;
    const { description } = skill;
    if (!description) return NO_DESCRIPTION;
    const language = descriptionLanguage(skill);
    if (!language) return UNKNOWN_LANGUAGE;
    const terms = options.allKeywords ? descriptionTerms(skill) : descriptionFacts(skill).terms;
    const count = terms.size;
    const isVague =
      countWords(description) < leastWords || hasPhrase(description, 'vague-description', language);
    const named = count + Number(hasPhrase(description, 'everyday-task', language));
    const isFew = named < (isVague ? leastTermsIfVague : leastTerms);
    const isOnlyName =
      options.beyondName &&
      [...terms].every((term) => nameTerms(skill).has(term)) &&
      (isVague || hasPhrase(description, 'name-only-description', language));
    if (!isFew && !isOnlyName) return [];
    const problem = isFew
      ? 'has too few words that are particular to this skill'
      : 'only repeats the name';
    const message = `The description ${problem}. Name the files, tools or subjects that the skill handles, in the words a user would type.`;
    // Nothing is matched against a skill that only a user starts.
    const isMarginal = options.beyondName && isUserOnly(skill);
    return [{ message, isMarginal, ...atField(skill, 'description'), values: { count } }];
  },
});
