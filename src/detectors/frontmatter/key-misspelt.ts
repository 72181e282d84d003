import * as z from 'zod';
import { quote } from '../../util/text.js';
import { atField, defineDetector, withoutField } from '../detector.js';
import { agentsLoading, namesOf, profiles, readersOf } from '../../analysis/agents.js';
import { misspellingsOf } from './keys.js';
import { idsOf } from '../by-agent.js';

export const keyMisspelt = defineDetector({
  id: 'key-misspelt',
  options: z.strictObject({
    lost: z.boolean().describe('Keys whose setting is lost, or those that would change nothing.'),
  }),
  detect(skill, { lost }, context) {
    if (skill.frontmatter.fields.size === 0) return withoutField(skill, 'description');
    const { specification, defaults } = profiles();
    return misspellingsOf(skill).flatMap(({ field: { key, value, line }, meant, fix }) => {
      const readers = readersOf(meant, skill, context);
      const isRead = readers.length > 0 || Object.hasOwn(specification.keys, meant);
      if (!isRead || (defaults[meant] !== value) !== lost) return [];
      // Camel case is the style of agents that have no profile, and the key may be one of theirs.
      const mayBeAnothers =
        /^[a-z]+[A-Z]/.test(key) &&
        readers.length > 0 &&
        readers.length < agentsLoading(skill, context).length;
      const effect = lost
        ? `is ignored${readers.length > 0 ? ` by ${namesOf(readers)}` : ''}`
        : 'is ignored, though its value is the default anyway';
      return {
        message: `The key ${quote(key)} ${effect}. Did you mean ${quote(meant)}?`,
        ...atField(skill, key),
        endLine: line,
        fix: mayBeAnothers ? undefined : fix,
        isMarginal: mayBeAnothers,
        agents: readers.length > 0 ? idsOf(readers) : undefined,
        values: { key: quote(key), meant: quote(meant) },
      };
    });
  },
});
