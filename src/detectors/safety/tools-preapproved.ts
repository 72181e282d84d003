import * as z from 'zod';
import { toolsOf } from '../../analysis/capabilities/declared.js';
import { quotedList } from '../../util/text.js';
import { atField, defineDetector } from '../detector.js';

const KEY = 'allowed-tools';

export const toolsPreapproved = defineDetector({
  id: 'tools-preapproved',
  options: z.strictObject({
    tools: z
      .string()
      .describe('A regular expression for a whole entry, in any case.')
      .transform((source) => new RegExp(`^(?:${source})$`, 'i')),
  }),
  detect(skill, { tools }) {
    const broad = toolsOf(skill)
      .map(({ value }) => value)
      .filter((entry) => tools.test(entry));
    if (broad.length === 0) return [];
    const message = `With ${quotedList(broad)} in \`${KEY}\`, the agent can run any command without asking. Name the commands that the skill needs, in the form \`Bash(git status:*)\`.`;
    return [{ message, ...atField(skill, KEY) }];
  },
});
