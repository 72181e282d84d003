import * as z from 'zod';
import { defineDetector, UNKNOWN_LANGUAGE } from '../detector.js';
import { positiveInt } from '../options.js';
import { bodyLanguage } from '../../analysis/language/prose.js';
import { sectionsTitled, saysSomething } from '../../analysis/sections.js';

export const purposeStatement = defineDetector({
  id: 'purpose-statement',
  options: z.strictObject({ leastWords: positiveInt }),
  detect(skill, { leastWords }) {
    const hasOpening = skill.outline.sections
      .slice(0, 2)
      .flatMap(({ passages }) => passages)
      .some((each) => each.kind === 'paragraph' && !each.item && each.words >= leastWords);
    if (hasOpening) return [];
    if (!bodyLanguage(skill)) return UNKNOWN_LANGUAGE;
    if (sectionsTitled(skill, 'purpose-heading').some((each) => saysSomething(skill, each)))
      return [];
    const message =
      'The body does not say what the skill is for. Open it with a sentence that does.';
    return [{ message }];
  },
});
