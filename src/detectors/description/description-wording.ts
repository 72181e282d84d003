import * as z from 'zod';
import { quote } from '../../util/text.js';
import { unquotedDescription } from '../../analysis/description.js';
import { hasPhrase, matchPhrases } from '../../analysis/language/phrases.js';
import { descriptionLanguage } from '../../analysis/language/prose.js';
import { atField, defineDetector, NO_DESCRIPTION, UNKNOWN_LANGUAGE } from '../detector.js';
import { phraseListName } from '../options.js';

/** Finds the first phrase of a list in the description, outside the requests that it quotes. */
export const descriptionWording = defineDetector({
  id: 'description-wording',
  options: z.strictObject({
    list: phraseListName,
    /** What is wrong and what to write instead. `{phrase}` stands for the words found. */
    message: z.string(),
    /** A description that also has a phrase of this list is let through. */
    unless: phraseListName.optional(),
  }),
  detect(skill, { list, message, unless }) {
    if (!skill.description) return NO_DESCRIPTION;
    const language = descriptionLanguage(skill);
    if (!language) return UNKNOWN_LANGUAGE;
    const text = unquotedDescription(skill);
    const [found] = matchPhrases(text, list, language);
    if (!found || (unless && hasPhrase(text, unless, language))) return [];
    const filled = message.replace('{phrase}', () => quote(found.text));
    return [{ message: filled, ...atField(skill, 'description'), evidence: found.text }];
  },
});
