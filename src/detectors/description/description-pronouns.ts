import { listOf, quote } from '../../util/text.js';
import { atField, defineDetector, NO_DESCRIPTION, UNKNOWN_LANGUAGE } from '../detector.js';
import { descriptionVoice } from './description-voice.js';
import { matchPhrases } from '../../analysis/language/phrases.js';
import { descriptionLanguage } from '../../analysis/language/prose.js';
import { unquotedDescription } from '../../analysis/description.js';

export const descriptionPronouns = defineDetector({
  id: 'description-pronouns',
  detect(skill, _, context) {
    if (!skill.description) return NO_DESCRIPTION;
    const language = descriptionLanguage(skill);
    if (!language) return UNKNOWN_LANGUAGE;
    const found = matchPhrases(unquotedDescription(skill), 'personal-pronoun', language)
      .map(({ text }) => text)
      // The country, and a variable or numeral.
      .filter((word) => word !== 'US' && word !== 'i');
    if (found.length === 0) return [];
    const pronouns = [...new Set(found)].map((word) => quote(word));
    const opening = descriptionVoice.detect(skill, {}, context);
    const message = `The description says ${listOf(pronouns)} outside a quoted request. Write it in the third person, with "the user" for the person asking.`;
    const fix = Array.isArray(opening) ? opening[0]?.fix : undefined;
    const values = { pronouns: pronouns.join('、') };
    return [{ message, ...atField(skill, 'description'), fix, values }];
  },
});
