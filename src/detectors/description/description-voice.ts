import { rewriteField } from '../../skill/rewrite-field.js';
import { atField, defineDetector, NO_DESCRIPTION, UNKNOWN_LANGUAGE } from '../detector.js';
import { hasPhrase } from '../../analysis/language/phrases.js';
import { descriptionLanguage, maskQuoted } from '../../analysis/language/prose.js';
import { asFix } from '../../skill/edits.js';

/** A name such as "I Ching" only looks like the first person. */
const OPENS_WITH_A_NAME = /^[A-Z][a-z]? [A-Z][a-z]/;

export const descriptionVoice = defineDetector({
  id: 'description-voice',
  detect(skill) {
    const { description } = skill;
    if (!description) return NO_DESCRIPTION;
    const language = descriptionLanguage(skill);
    if (!language) return UNKNOWN_LANGUAGE;
    if (!hasPhrase(maskQuoted(description), 'first-person-opening', language)) return [];
    if (OPENS_WITH_A_NAME.test(description)) return [];
    // What is left is an instruction ("Extract text from..."), so no verb has to be inflected.
    const rest = language.speakerOpening
      ? description.replace(new RegExp(language.speakerOpening, 'i'), '')
      : description;
    const reworded = rest.charAt(0).toUpperCase() + rest.slice(1);
    const edit =
      rest !== description && rest ? rewriteField(skill, 'description', reworded) : undefined;
    const message = 'The description opens in the first person. Start with what the skill does.';
    return [{ message, ...atField(skill, 'description'), fix: asFix(edit, false) }];
  },
});
