import * as z from 'zod';
import { valueAt } from '../../analysis/fields.js';
import { isUnread } from '../../skill/frontmatter.js';
import { quote } from '../../util/text.js';
import { atField, defineDetector, type Observation } from '../detector.js';

export const keyList = z
  .array(z.string().trim().min(1, 'must not be empty'))
  .describe('Frontmatter keys that every skill must have. A dot leads into a map.');

export const requiredKeys = defineDetector({
  id: 'required-keys',
  options: z.strictObject({ keys: keyList }),
  detect(skill, { keys }) {
    const { frontmatter } = skill;
    return keys.flatMap((key): Observation[] => {
      const [top = key, ...inner] = frontmatter.fields.has(key) ? [key] : key.split('.');
      const value = valueAt(frontmatter, top, ...inner);
      if (!isEmpty(value)) return [];
      const message =
        value !== undefined
          ? `The required key ${quote(key)} is empty.`
          : `The frontmatter has no ${isUnread(frontmatter, top) ? 'readable ' : ''}${quote(key)}.`;
      return [{ message, ...atField(skill, top), identity: key, values: { key: quote(key) } }];
    });
  },
});

function isEmpty(value: unknown): boolean {
  if (value === undefined || value === null) return true;
  if (typeof value === 'string') return value.trim() === '';
  return typeof value === 'object' && Object.keys(value).length === 0;
}
