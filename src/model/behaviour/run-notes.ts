import { groupBy } from '../../util/collections.js';
import { shouldLoad, type Row, type Scenario, type ScenarioRun } from './behaviour.js';
import { plural, quote } from '../../util/text.js';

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
