import * as z from 'zod';
import { formatNumber, plural } from '../../util/text.js';
import { atField, defineDetector, withoutField } from '../detector.js';
import { positiveInt, byAgent } from '../options.js';
import { lengthOfDescription } from '../../analysis/fields.js';
import { agentsLoading, agentsReached } from '../../analysis/agents.js';
import { forFault } from '../by-agent.js';

export const descriptionLength = defineDetector({
  id: 'description-length',
  options: z.strictObject({
    min: z.int().nonnegative().default(0),
    max: positiveInt.optional(),
    byAgent,
    /** Counts the agents that a plugin's skill may be copied to as well. */
    whenCopied: z.boolean().default(false),
  }),
  detect(skill, { min, max = Infinity, byAgent, whenCopied }, context) {
    if (skill.description === undefined) return withoutField(skill, 'description');
    const length = lengthOfDescription(skill);
    if (length >= min && length <= max) return [];
    const has = `The description has ${plural(length, 'character')}`;
    const message =
      length < min
        ? `${has}, under the minimum of ${min}. Say what the skill does and when to use it.`
        : `${has}, ${formatNumber(length - max)} over the limit of ${formatNumber(max)}. Keep what the skill does and when to use it, and move the rest to the body.`;
    const values = { length, min, ...(max < Infinity && { max }) };
    const observation = { message, ...atField(skill, 'description'), values };
    const isByAgent = byAgent && length > max;
    const agentsOf = whenCopied ? agentsReached : agentsLoading;
    return forFault('description-length', observation, skill, context, isByAgent, agentsOf);
  },
});
