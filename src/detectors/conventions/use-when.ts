import { z } from 'zod';
import type { Fix } from '../../skill/edits.js';
import { rewriteField } from '../../skill/rewrite-field.js';
import type { Skill } from '../../skill/skill.js';
import { atField, defineDetector, notApplicable } from '../detector.js';
import { withoutField } from '../loading/fields.js';
import { hasPhrase } from '../wording/phrases.js';
import { descriptionLanguage, UNKNOWN_LANGUAGE } from '../wording/prose.js';
import { sentencesOf } from '../wording/terms.js';

export const useWhen = defineDetector({
  id: 'use-when',
  options: z.strictObject({ where: z.enum(['anywhere', 'first']) }),
  detect(skill, { where }) {
    if (!skill.description) return withoutField(skill, 'description');
    const language = descriptionLanguage(skill);
    if (!language) return UNKNOWN_LANGUAGE;
    const sentences = sentencesOf(skill.description);
    const index = sentences.findIndex((each) => hasPhrase(each.trim(), 'use-when', language));
    const at = atField(skill, 'description');
    if (where === 'anywhere') {
      const message =
        'The description has no "Use when" sentence. Open with one that names the kind of request.';
      return index < 0 ? [{ message, ...at }] : [];
    }
    if (index < 0) return notApplicable('The description has no such sentence.');
    const message = 'The "Use when" sentence is not the first. Move it to the front.';
    return index === 0 ? [] : [{ message, ...at, fix: movedFirst(skill, sentences, index) }];
  },
});

function movedFirst(skill: Skill, sentences: readonly string[], index: number): Fix | undefined {
  const moved = sentences[index] ?? '';
  if (!/[.!。]$/.test(moved)) return undefined;
  const text = [moved, ...sentences.filter((_, each) => each !== index)];
  const separator = descriptionLanguage(skill)?.spaced ? ' ' : '';
  const edit = rewriteField(skill, 'description', text.join(separator));
  return edit && { ...edit, safe: false };
}
