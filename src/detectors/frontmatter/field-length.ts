import * as z from 'zod';
import { characterCount, formatNumber, quote } from '../../util/text.js';
import { atField, defineDetector, withoutField } from '../detector.js';
import { positiveInt, byAgent } from '../options.js';
import { forFault } from '../by-agent.js';

export const fieldLength = defineDetector({
  id: 'field-length',
  options: z.strictObject({ key: z.string(), max: positiveInt, byAgent }),
  detect(skill, { key, max, byAgent }, context) {
    const value = skill.frontmatter.fields.get(key)?.value;
    if (typeof value !== 'string') return withoutField(skill, key);
    const length = characterCount(value.trim());
    if (length <= max) return [];
    const message = `${quote(key)} has ${formatNumber(length)} characters, over the limit of ${formatNumber(max)}. Move the detail to the body.`;
    const observation = { message, ...atField(skill, key), values: { key, length, max } };
    const isLimited = byAgent && key === 'compatibility';
    return forFault('compatibility-length', observation, skill, context, isLimited);
  },
});
