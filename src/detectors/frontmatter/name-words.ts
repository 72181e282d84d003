import * as z from 'zod';
import { wordSet } from '../../util/schemas.js';
import { quote } from '../../util/text.js';
import { atField, defineDetector, withoutField } from '../detector.js';
import { slugOf, isNameInUse } from '../../analysis/names.js';

const IN_USE = 'Keep it if people already invoke the skill by it.';

export const nameVague = defineDetector({
  id: 'name-vague',
  options: z.strictObject({ words: wordSet }),
  detect(skill, { words }, context) {
    if (skill.name === undefined) return withoutField(skill, 'name');
    const parts = slugOf(skill.name).split('-');
    if (!parts.every((part) => words.has(part))) return [];
    const name = quote(skill.name);
    const message = `The name ${name} would fit any skill. ${isNameInUse(skill, context) ? IN_USE : 'Name the task and its subject.'}`;
    return [{ message, ...atField(skill, 'name'), values: { name } }];
  },
});

export const nameVerbFirst = defineDetector({
  id: 'name-verb-first',
  options: z.strictObject({
    verbs: wordSet,
    /** A last word like these makes the whole a noun phrase, as in `build-system`. */
    nouns: wordSet,
  }),
  detect(skill, { verbs, nouns }, context) {
    if (skill.name === undefined) return withoutField(skill, 'name');
    const [first = '', ...rest] = slugOf(skill.name).split('-');
    if (!verbs.has(first) || nouns.has(rest.at(-1) ?? '')) return [];
    const name = quote(skill.name);
    const message = `The name ${name} opens with a bare verb, not a gerund or a noun phrase such as \`processing-pdfs\`.${isNameInUse(skill, context) ? ` ${IN_USE}` : ''}`;
    return [{ message, ...atField(skill, 'name'), values: { name } }];
  },
});
