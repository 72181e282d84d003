import { sum } from '../../util/collections.js';
import { shouldLoad, type RunPlan, type Scenario, type Trial } from './behaviour.js';
import { ModelClient, type ClientOptions } from '../client.js';
import { protocol } from '../prompts.js';
import type { Experiment } from './experiment.js';
import { ExperimentRunner } from './runner.js';

/** What running would take. It replays the cache to see what is done, and makes no request. */
export async function planOf(experiment: Experiment, options: ClientOptions): Promise<RunPlan> {
  const client = new ModelClient({ ...options, isOffline: true });
  const runner = new ExperimentRunner(experiment, client, options.settings);
  const { rows, shortfalls } = await runner.run();
  const { steps } = protocol().limits;
  const costsOf = (scenario: Scenario, trial: Trial | undefined, isBaseline: boolean) => {
    const environment = isBaseline ? experiment.environments.without : experiment.environments.with;
    const isOutside = !shouldLoad(scenario) && !environment.isPreloaded;
    const loads = !isBaseline && !isOutside && !environment.isPreloaded;
    // One call to answer, one more to load the skill first, and one to grade.
    const usual = scenario.triggerOnly || isOutside ? 1 : loads ? 3 : 2;
    const most = (environment.tools ? steps : 1) + (scenario.triggerOnly ? 0 : 1);
    return (trial?.runs ?? []).map((run) => ({
      usual,
      most,
      isDone: (run.original ?? run).outcome !== 'error',
    }));
  };
  const all = rows.flatMap(({ scenario, cells }) =>
    cells.flatMap((cell) => [
      ...costsOf(scenario, cell, false),
      ...costsOf(scenario, cell.withoutSkill, true),
    ]),
  );
  const open = all.filter(({ isDone }) => !isDone);
  return {
    path: experiment.skill.path,
    scenarios: rows.length,
    agents: experiment.agents.length,
    runs: all.length,
    cachedRuns: all.length - open.length,
    calls: sum(open.map(({ usual }) => usual)),
    mostCalls: sum(open.map(({ most }) => most)),
    shortfalls,
  };
}
