import * as z from 'zod';
import { quote } from '../../util/text.js';
import { atField, defineDetector, withoutField } from '../detector.js';
import { agentsConcerned, type Concern } from '../../analysis/agents.js';
import { isNameInUse } from '../../analysis/names.js';
import { aboutAgents } from '../by-agent.js';

export const nameReserved = defineDetector({
  id: 'name-reserved',
  options: z.strictObject({
    words: z.array(z.string()).optional().describe("Without any, the agents' own are used."),
    position: z.enum(['anywhere', 'prefix']).default('anywhere'),
  }),
  detect(skill, { words, position }, context) {
    if (skill.name === undefined) return withoutField(skill, 'name');
    const name = skill.name.toLowerCase();
    const holds = (word: string) =>
      position === 'prefix' ? name.startsWith(word) : name.includes(word);
    const found = (word: string, problem: string, concerned?: Concern[]) => {
      const remedy = isNameInUse(skill, context)
        ? ''
        : ' Name the skill for its task, and its folder likewise.';
      const values = { name: quote(name), word: quote(word) };
      const observation = { message: problem + remedy, ...atField(skill, 'name'), values };
      return [concerned ? aboutAgents(observation, concerned) : observation];
    };

    // Only an upload refuses these words, so they matter only where one is targeted.
    const uploads =
      context.agents.length > 0 ? agentsConcerned('name-reserved', skill, context) : [];
    const word = (words ?? uploads.flatMap(({ agent }) => agent.reservedWords)).find(holds);
    if (word !== undefined) {
      const verb = position === 'prefix' ? 'starts with' : 'contains';
      const reserving = uploads.filter(({ agent }) => agent.reservedWords.includes(word));
      const problem = `The name ${verb} ${quote(word)}, which is reserved.`;
      return found(word, problem, words ? undefined : reserving);
    }
    const folder = skill.folderName?.toLowerCase() ?? name;
    const reserving = agentsConcerned('folder-reserved', skill, context).filter(({ agent }) =>
      agent.reservedFolders.includes(folder),
    );
    if (words || reserving.length === 0) return [];
    return found(folder, `The folder name ${quote(folder)} is reserved.`, reserving);
  },
});
