import { agentsConcerned, agentsLoading, profiles, type Agent } from '../../analysis/agents.js';
import { lengthOfDescription, tagIn } from '../../analysis/fields.js';
import type { Skill } from '../../skill/skill.js';
import { characterCount, formatNumber, quote } from '../../util/text.js';
import { aboutAgents } from '../by-agent.js';
import { atField, defineDetector, notApplicable, type Observation } from '../detector.js';
import { listKeys } from './keys.js';

const SHOWN_OF_LOST_TEXT = 60;

export const agentDemands = defineDetector({
  id: 'agent-demands',
  detect(skill, _options, context) {
    const agents = agentsLoading(skill, context);
    if (context.agents.length === 0 && agents.length > 1)
      return notApplicable('No agent is targeted.');
    const breaches = [
      ['key-unspecified', extraKeys(skill)],
      ['name-not-ascii', nameLetters(skill)],
      ['description-bracket', angleBrackets(skill)],
    ] as const;
    return [
      ...breaches.flatMap(([fault, observation]) => {
        const concerned = agentsConcerned(fault, skill, context);
        return observation && concerned.length > 0 ? aboutAgents(observation, concerned) : [];
      }),
      ...agents.flatMap((agent) =>
        [longDescription(skill, agent), longFile(skill, agent)].flatMap((each) =>
          each ? { ...each, agents: [agent.id], refusedBy: [] } : [],
        ),
      ),
    ];
  },
});

function extraKeys(skill: Skill): Observation | undefined {
  const specified = profiles().specification.keys;
  const extra = [...skill.frontmatter.fields.keys()].filter(
    (key) => !Object.hasOwn(specified, key),
  );
  if (extra[0] === undefined) return undefined;
  const message = `The specification does not define ${listKeys(extra)}. Keep other keys under \`metadata\`.`;
  return { message, ...atField(skill, extra[0]), identity: 'keys' };
}

function nameLetters(skill: Skill): Observation | undefined {
  if (!/\P{ASCII}/u.test(skill.name ?? '')) return undefined;
  const message = 'The name has characters other than the letters a to z, digits and hyphens.';
  return { message, ...atField(skill, 'name') };
}

function angleBrackets(skill: Skill): Observation | undefined {
  const { description = '' } = skill;
  if (!/[<>]/.test(description) || tagIn(description)) return undefined;
  const message = 'The description has a `<` or `>`. Use words.';
  return { message, ...atField(skill, 'description') };
}

function longDescription(skill: Skill, { name, limits }: Agent): Observation | undefined {
  const length = lengthOfDescription(skill);
  if (limits.description === undefined || length <= limits.description) return undefined;
  const lost = Array.from(skill.description ?? '')
    .slice(limits.description)
    .join('');
  const ending = lost.trim() ? `: it leaves out ${quote(lost, SHOWN_OF_LOST_TEXT)}` : '';
  const message = `The description has ${formatNumber(length)} characters, and ${name} allows ${formatNumber(limits.description)}${ending}. Shorten it.`;
  return { message, ...atField(skill, 'description') };
}

function longFile({ text }: Skill, { name, limits }: Agent): Observation | undefined {
  if (limits.file === undefined || characterCount(text) <= limits.file) return undefined;
  const message = `The file has ${formatNumber(characterCount(text))} characters, over the ${formatNumber(limits.file)} that ${name} accepts. Move detail to reference files.`;
  return { message, identity: 'file' };
}
