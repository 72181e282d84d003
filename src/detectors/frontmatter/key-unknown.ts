import * as z from 'zod';
import { atField, defineDetector, TOLERATED, withoutField } from '../detector.js';
import { profiles, agentsConcerned } from '../../analysis/agents.js';
import { documentedKeys, misspellingsOf, listKeys } from './keys.js';
import { byAgent } from '../options.js';
import { idsOf } from '../by-agent.js';

export const keyUnknown = defineDetector({
  id: 'key-unknown',
  options: z.strictObject({
    allow: z.array(z.string()).default([]).describe('More keys to accept.'),
    onlySpecified: z.boolean().default(false).describe("Do not accept the agents' own keys."),
    byAgent,
  }),
  detect(skill, { allow, onlySpecified, byAgent }, context) {
    const refusing = agentsConcerned('key-unspecified', skill, context).map(({ agent }) => agent);
    if (byAgent && refusing.length === 0) return TOLERATED;
    const { fields } = skill.frontmatter;
    if (fields.size === 0) return withoutField(skill, 'description');
    const known = new Set([
      ...(onlySpecified ? Object.keys(profiles().specification.keys) : documentedKeys().keys()),
      ...allow,
      ...misspellingsOf(skill).map(({ field }) => field.key),
    ]);
    const unknown = [...fields.keys()].filter((key) => !known.has(key));
    if (unknown[0] === undefined) return [];
    const keys = listKeys(unknown);
    const who = onlySpecified ? 'The specification does not define' : 'No known agent reads';
    const message = `${who} ${keys}. The place for fields of your own is under \`metadata\`.`;
    const agents = byAgent ? idsOf(refusing) : undefined;
    return [{ message, ...atField(skill, unknown[0]), identity: 'keys', agents, values: { keys } }];
  },
});
