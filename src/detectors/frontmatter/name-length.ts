import * as z from 'zod';
import { characterCount, formatNumber } from '../../util/text.js';
import { atField, defineDetector, withoutField } from '../detector.js';
import { positiveInt, byAgent } from '../options.js';
import { LONGEST_NAME, normalName } from '../../analysis/names.js';
import { nameFix } from './fixes.js';
import { forFault } from '../by-agent.js';

export const nameLength = defineDetector({
  id: 'name-length',
  options: z.strictObject({ max: positiveInt.default(LONGEST_NAME), byAgent }),
  detect(skill, { max, byAgent }, context) {
    if (skill.name === undefined) return withoutField(skill, 'name');
    const length = characterCount(normalName(skill.name));
    if (length <= max) return [];
    const fix = nameFix(skill, context);
    const isFolderLong = characterCount(skill.folderName ?? '') > max;
    const remedy = isFolderLong ? "Shorten it and the folder's name." : 'Shorten it.';
    const message = `The name has ${formatNumber(length)} characters, over the limit of ${max}. ${remedy}`;
    const observation = { message, ...atField(skill, 'name'), fix, values: { length, max } };
    return forFault('name-length', observation, skill, context, byAgent);
  },
});
