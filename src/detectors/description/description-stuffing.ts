import * as z from 'zod';
import { countWords } from '../../util/text.js';
import { atField, defineDetector, NO_DESCRIPTION, UNKNOWN_LANGUAGE } from '../detector.js';
import { descriptionFacts } from '../../analysis/description.js';
import { positiveInt } from '../options.js';
import { descriptionLanguage } from '../../analysis/language/prose.js';

export const descriptionStuffing = defineDetector({
  id: 'description-stuffing',
  options: z.strictObject({ mostWords: positiveInt }),
  detect(skill, { mostWords }) {
    if (!skill.description) return NO_DESCRIPTION;
    if (!descriptionLanguage(skill)) return UNKNOWN_LANGUAGE;
    const count = Math.max(0, ...descriptionFacts(skill).keywordRuns.map(countWords));
    if (count <= mostWords) return [];
    const message = `${count} words of the description are a bare run of keywords. Keep the few that tell this skill apart, in a sentence.`;
    return [{ message, ...atField(skill, 'description'), values: { count } }];
  },
});
