import { groupBy } from '../../util/collections.js';
import { plural, quote } from '../../util/text.js';
import { protocol } from '../prompts.js';
import { flatten } from '../quotes.js';
import { CATEGORIES, shouldLoad, type Row, type Scenario, type ScenarioRun } from './behaviour.js';

const MOST_ERRORS_NOTED = 5;

type RunWithAgent = ScenarioRun & { agent: string; scenario: Scenario };

/** Notes on problems that may lie with the model or its server, and not with the skill. */
export function notesOnRuns(rows: readonly Row[]): string[] {
  const runs = rows.flatMap(({ scenario, cells }) =>
    cells.flatMap(({ agent, runs: own, withoutSkill }) =>
      [...own, ...(withoutSkill?.runs ?? [])].map((run) => ({ ...run, agent, scenario })),
    ),
  );
  return [...errorsIn(runs), ...agentsWithoutTools(runs)];
}

/** The commonest reasons, each once. */
function errorsIn(runs: readonly RunWithAgent[]): string[] {
  const errors = runs.filter(({ outcome }) => outcome === 'error');
  return [...groupBy(errors, ({ agent, reason }) => `on ${quote(agent)}. ${reason}`)]
    .sort(([, left], [, right]) => right.length - left.length)
    .slice(0, MOST_ERRORS_NOTED)
    .map(([what, { length }]) => `${plural(length, 'error')} ${what}`);
}

/** A server whose chat template has no place for tools drops them, and says nothing. */
function agentsWithoutTools(runs: readonly RunWithAgent[]): string[] {
  return [...groupBy(runs, ({ agent }) => agent)]
    .filter(([, own]) => own.some((run) => shouldLoad(run.scenario) && run.activated === false))
    .filter(([, own]) => !own.some(({ trace }) => trace.some(({ kind }) => kind === 'tool-call')))
    .map(
      ([agent]) =>
        `${quote(agent)} never called a tool. Either the description does not draw it, or the model or its server does not support tools.`,
    );
}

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
