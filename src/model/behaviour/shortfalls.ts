import { CATEGORIES, shouldLoad, type Scenario } from './behaviour.js';
import { plural } from '../../util/text.js';
import { protocol } from '../prompts.js';
import { flatten } from '../quotes.js';

/** Each way in which a run is smaller than the protocol, as "2 of 4 agents". */
export function shortfallsOf(all: readonly Scenario[], agents: number, runs: number): string[] {
  const wanted = protocol();
  // A query that should trigger the skill shows nothing of what the agent then does.
  const scenarios = all.filter((each) => !each.triggerOnly || !shouldLoad(each));
  const counts: [number, number, string, string?][] = [
    [scenarios.length, wanted.scenarios, 'scenario'],
    ...CATEGORIES.map((category): [number, number, string] => {
      const own = scenarios.filter((each) => each.category === category);
      if (category !== 'red-flag')
        return [own.length, wanted.categories[category], `${category} scenario`];
      const flags = own.map(({ redFlag, prompt }) => flatten(redFlag ?? prompt).toLowerCase());
      return [new Set(flags).size, wanted.categories[category], 'distinct red flag'];
    }),
    [agents, wanted.agents, 'agent'],
    [runs, wanted.runs, 'run each', 'runs each'],
  ];
  return counts
    .filter(([count, least]) => count < least)
    .map(([count, least, one, many]) => `${count} of ${plural(least, one, many)}`);
}
