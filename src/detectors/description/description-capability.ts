import * as z from 'zod';
import { descriptionFacts } from '../../analysis/description.js';
import { hasPhrase } from '../../analysis/language/phrases.js';
import { descriptionLanguage } from '../../analysis/language/prose.js';
import { sentencesOf } from '../../analysis/language/terms.js';
import { atField, defineDetector, NO_DESCRIPTION, UNKNOWN_LANGUAGE } from '../detector.js';

/** What follows one of these often says what the skill does. */
const SECOND_CLAUSE = /[–—;；]| --? /;

export const descriptionCapability = defineDetector({
  id: 'description-capability',
  options: z.strictObject({
    /** Whether a task that is named only inside a condition, as in "Use when merging PDFs", fails. */
    strict: z.boolean().default(false),
  }),
  detect(skill, { strict }) {
    if (!skill.description) return NO_DESCRIPTION;
    const language = descriptionLanguage(skill);
    if (!language) return UNKNOWN_LANGUAGE;
    const isOnlyCondition = (sentence: string) =>
      hasPhrase(sentence.trim(), 'trigger-only', language) &&
      !SECOND_CLAUSE.test(sentence) &&
      !hasPhrase(sentence, 'coverage-clause', language);
    const { capabilities, triggers } = descriptionFacts(skill);
    const saysWhat = strict
      ? !sentencesOf(skill.description).every(isOnlyCondition)
      : capabilities.length > 0 || triggers.length === 0;
    if (saysWhat) return [];
    const message =
      'The description says when to use the skill, but not what it does. Open with that.';
    return [{ message, ...atField(skill, 'description') }];
  },
});
