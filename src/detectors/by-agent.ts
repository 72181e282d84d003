import {
  agentsConcerned,
  agentsLoading,
  describeConcerns,
  type Agent,
  type Concern,
  type LoadFault,
} from '../analysis/agents.js';
import type { Skill } from '../skill/skill.js';
import { TOLERATED, type Context, type Detection, type Observation } from './detector.js';
import { quote } from '../util/text.js';

/**
 * An observation of a fault that agents treat differently. With `byAgent` it names the agents
 * concerned, and is dropped when none of them would load the skill.
 */
export function forFault(
  fault: LoadFault,
  observation: Observation,
  skill: Skill,
  context: Context,
  byAgent = true,
  agentsOf = agentsLoading,
): Detection {
  if (!byAgent) return [observation];
  const concerns = agentsConcerned(fault, skill, context, agentsOf);
  return concerns.length > 0 ? [aboutAgents(observation, concerns)] : TOLERATED;
}

/** Adds what the agents do, to the message and as data. */
export function aboutAgents(observation: Observation, concerns: readonly Concern[]): Observation {
  const agents = concerns.map(({ agent }) => agent);
  const refusing = concerns.filter(({ refuses }) => refuses).map(({ agent }) => agent);
  return {
    ...observation,
    message: `${observation.message} ${describeConcerns(concerns)}`,
    agents: idsOf(agents),
    refusedBy: idsOf(refusing),
    values: {
      ...observation.values,
      // Ids, since the names are English phrases.
      agents: (refusing.length > 0 ? refusing : agents).map(({ id }) => quote(id)).join(' '),
    },
  };
}

export function idsOf(agents: readonly Agent[]): string[] {
  return agents.map(({ id }) => id);
}
