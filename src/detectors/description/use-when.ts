import * as z from 'zod';
import { oncePer } from '../../util/collections.js';
import type { Skill } from '../../skill/skill.js';
import { quote } from '../../util/text.js';
import {
  atField,
  defineDetector,
  notApplicable,
  UNKNOWN_LANGUAGE,
  withoutField,
} from '../detector.js';
import { hasPhrase } from '../../analysis/language/phrases.js';
import { descriptionLanguage } from '../../analysis/language/prose.js';
import { sentencesOf } from '../../analysis/language/terms.js';

const useWhenOf = oncePer((skill: Skill) => {
  const language = descriptionLanguage(skill);
  const sentences = sentencesOf(skill.description ?? '').flatMap((each) => each.split('; '));
  const index = sentences.findIndex((each) => hasPhrase(each.trim(), 'use-when', language));
  return { index, sentence: sentences[index] ?? '' };
});

export const useWhen = defineDetector({
  id: 'use-when',
  options: z.strictObject({ where: z.enum(['anywhere', 'first']) }),
  detect(skill, { where }) {
    if (!skill.description) return withoutField(skill, 'description');
    if (!descriptionLanguage(skill)) return UNKNOWN_LANGUAGE;
    const { index, sentence } = useWhenOf(skill);
    const at = atField(skill, 'description');
    if (where === 'anywhere') {
      const message =
        'The description has no "Use when" sentence. Open with one that names the kind of request.';
      return index < 0 ? [{ message, ...at }] : [];
    }
    if (index < 0) return notApplicable('The description has no such sentence.');
    const message = `${quote(sentence, 60)} is not the first sentence. Move it to the front.`;
    return index === 0 ? [] : [{ message, ...at }];
  },
});
