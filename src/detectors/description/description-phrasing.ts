import * as z from 'zod';
import { atField, defineDetector, NO_DESCRIPTION, UNKNOWN_LANGUAGE } from '../detector.js';
import { descriptionSpecific } from './description-specific.js';
import { hasPhrase } from '../../analysis/language/phrases.js';
import { descriptionLanguage } from '../../analysis/language/prose.js';
import { quotesRequest } from '../../analysis/description.js';

export const descriptionPhrasing = defineDetector({
  id: 'description-phrasing',
  options: z.strictObject({
    /** With these limits, a description that is specific enough needs no sample request. */
    unlessSpecific: descriptionSpecific.options.optional(),
  }),
  detect(skill, { unlessSpecific }, context) {
    if (!skill.description) return NO_DESCRIPTION;
    if (quotesRequest(skill)) return [];
    const language = descriptionLanguage(skill);
    if (!language) return UNKNOWN_LANGUAGE;
    if (unlessSpecific) return descriptionSpecific.detect(skill, unlessSpecific, context);
    if (hasPhrase(skill.description, 'reported-request', language)) return [];
    const message =
      'The description has no sample request. Quote one or two that a user would type.';
    return [{ message, ...atField(skill, 'description') }];
  },
});
