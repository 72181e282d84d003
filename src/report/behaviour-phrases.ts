import { formatNumber, listOf, plural, quote } from '../util/text.js';
import type {
  AgentSummary,
  Behaviour,
  Cell,
  Cost,
  Method,
  ModelUsage,
  ModelVersion,
  RunPlan,
  Row,
  Trial,
  BehaviourReport,
} from '../model/behaviour/behaviour.js';

// Wording that all formats of the behaviour matrix share. In sentences, backticks mark code.

const NONE = 'n/a';

export const LEGEND =
  'A cell is the majority outcome of its runs, with the outcome without the skill in brackets. * marks an override, ~ runs with no majority, and ! a run that errored and does not count.';

/** "pass", with its marks: "partial~". */
export function outcomeText({ outcome, split, runs }: Trial): string {
  const isOverridden = runs.some(({ gradedBy }) => gradedBy === 'override');
  const hasError = outcome !== 'error' && runs.some((run) => run.outcome === 'error');
  return [outcome, isOverridden && '*', split && '~', hasError && '!'].filter(Boolean).join('');
}

export function cellText(cell: Cell): string {
  return outcomeText(cell) + (cell.withoutSkill ? ` (${outcomeText(cell.withoutSkill)})` : '');
}

export function categoryText({ scenario }: Row): string {
  if (!scenario.triggerOnly) return scenario.category.replace('-', ' ');
  return scenario.category === 'false-activation' ? 'should not trigger' : 'should trigger';
}

function percentOf(value: number | null): string {
  return value === null ? NONE : `${value}%`;
}

/** The rows under the matrix: a label, and a value for each agent. */
export function summaryRowsOf({ agents }: Behaviour): { label: string; values: string[] }[] {
  const figures: [string, (agent: AgentSummary) => string][] = [
    ['Pass rate', passRateOf],
    ['Uplift', upliftOf],
    ['Trigger precision', ({ trigger }) => percentOf(trigger.precision)],
    ['Trigger recall', ({ trigger }) => percentOf(trigger.recall)],
    ['Tokens a run', (agent) => costOf(agent, ({ tokens }) => formatNumber(tokens))],
    [
      'Seconds a run',
      (agent) => costOf(agent, ({ milliseconds }) => (milliseconds / 1000).toFixed(1)),
    ],
  ];
  return figures
    .map(([label, valueOf]) => ({ label, values: agents.map(valueOf) }))
    .filter(({ values }, index) => index === 0 || values.some((value) => value !== NONE));
}

function passRateOf({ passRate, counts }: AgentSummary): string {
  const errors = passRate !== null && counts.error > 0 ? `, ${counts.error} not graded` : '';
  return percentOf(passRate) + errors;
}

function upliftOf({ uplift }: AgentSummary): string {
  if (!uplift) return NONE;
  const { points, runs } = uplift;
  return `${points > 0 ? '+' : ''}${points} points, ${plural(runs, 'run')}`;
}

function costOf({ cost }: AgentSummary, format: (cost: Cost) => string): string {
  if (!cost.withSkill) return NONE;
  return format(cost.withSkill) + (cost.withoutSkill ? ` (${format(cost.withoutSkill)})` : '');
}

/** "83.3%", or "50% to 83.3%" over several agents. Undefined when no run was graded. */
export function passRatesOf({ agents }: Behaviour): string | undefined {
  const rates = agents
    .flatMap(({ passRate }) => passRate ?? [])
    .sort((left, right) => left - right);
  const ends = new Set([rates[0], rates.at(-1)].flatMap((rate) => rate ?? []));
  return [...ends].map(percentOf).join(' to ') || undefined;
}

export function passRateSummary(behaviour: Behaviour): string {
  const rates = passRatesOf(behaviour);
  return rates ? `pass rate ${rates}` : 'no run was graded';
}

/** What a reader must know before trusting the figures. */
export function caveatsOf({ rows, minimum, shortfalls, notes }: Behaviour): string[] {
  const changed = rows.filter(({ change }) => change).length;
  const verdicts = {
    met: 'Every agent reaches the minimum pass rate of',
    missed: 'Not every agent reaches the minimum pass rate of',
    undecided: 'Runs errored, so it is not known whether every agent reaches the minimum of',
  };
  return [
    ...(minimum ? [`${verdicts[minimum.verdict]} ${minimum.percent}%.`] : []),
    ...(changed > 0
      ? [
          `This change adds or edits ${plural(changed, 'scenario')}, so it chose part of its own test.`,
        ]
      : []),
    ...(shortfalls.length > 0 ? [shortfallMessage(shortfalls)] : []),
    ...notes,
  ];
}

function shortfallMessage(shortfalls: readonly string[]): string {
  return `Short of the protocol: ${listOf(shortfalls)}.`;
}

export function describeMethod({
  protocol,
  date,
  runs,
  temperature,
  agents,
  grader,
}: Method): string[] {
  return [
    `Model-graded by ${versionOf(grader)}. Agents: ${agents.map(versionOf).join('; ')}.`,
    `${protocol}; ${plural(runs, 'run')} each at temperature ${temperature}; ${date}.`,
    'Agents could only read the skill’s files. No script was executed.',
  ];
}

function versionOf({ model, versions, released, ownTemperature }: ModelVersion): string {
  const others = versions.filter((version) => !model.endsWith(`/${version}`));
  const details = [
    ...others.map((version) => `version ${quote(version)}`),
    released && `released ${released}`,
    ownTemperature && 'at its own temperature, the only one that it accepts',
  ].filter(Boolean);
  return quote(model) + (details.length > 0 ? ` (${details.join(', ')})` : '');
}

export function usageMessage({ calls, cached, inputTokens, outputTokens }: ModelUsage): string {
  const tokens = `${plural(inputTokens, 'token')} in and ${formatNumber(outputTokens)} out`;
  return `Model usage: ${plural(calls, 'call')}, ${tokens}; ${plural(cached, 'answer')} from the cache.`;
}

/** A report's notes, and then what its models cost. */
export function notesAndUsage({ notes, usage }: Pick<BehaviourReport, 'notes' | 'usage'>) {
  return usage ? [...notes, usageMessage(usage)] : notes;
}

export function planMessages(plan: RunPlan): string[] {
  const { scenarios, agents, runs, cachedRuns, calls, mostCalls, shortfalls } = plan;
  const cached = cachedRuns > 0 ? `, ${formatNumber(cachedRuns)} of them cached` : '';
  const work = `${plural(scenarios, 'scenario')} on ${plural(agents, 'agent')}: ${plural(runs, 'run')}${cached}`;
  const cost =
    calls > 0 ? `About ${plural(calls, 'call')}, at most ${formatNumber(mostCalls)}` : '0 calls';
  return [`${work}. ${cost}.`, ...(shortfalls.length > 0 ? [shortfallMessage(shortfalls)] : [])];
}
