// These types are the JSON report: fields may be added, never renamed or removed.

export const CATEGORIES = ['happy-path', 'red-flag', 'edge-case', 'false-activation'] as const;
export type Category = (typeof CATEGORIES)[number];

export const GRADES = ['pass', 'partial', 'fail'] as const;
type Grade = (typeof GRADES)[number];

/** `error` is a run that could not be finished or graded. It counts neither for nor against. */
export type RunOutcome = Grade | 'error';

/** What the models of one run of the tool were asked, and what that cost. */
export interface ModelUsage {
  /** Requests sent, retries included. */
  calls: number;
  /** Answers that came from the cache, and so cost nothing. */
  cached: number;
  inputTokens: number;
  outputTokens: number;
}

/** What `test` prints. The action's report has the same fields among its own. */
export interface BehaviourReport {
  version: 1;
  passed: boolean;
  skills: readonly { path: string; name: string; behaviour?: Behaviour }[];
  usage?: ModelUsage;
  notes: readonly string[];
}

/** A skill's scenario-by-agent matrix. It is no part of the skill's score. */
export interface Behaviour {
  rows: Row[];
  /** In the order of each row's cells. */
  agents: AgentSummary[];
  /** Where the run is smaller than the protocol asks. */
  shortfalls: string[];
  /** Present when a minimum pass rate is set. */
  minimum?: { percent: number; verdict: 'met' | 'missed' | 'undecided' };
  notes: string[];
  method: Method;
}

export interface Scenario {
  id: string;
  category: Category;
  prompt: string;
  expect: string[];
  /** Which of the skill's red flags it raises. */
  redFlag?: string;
  /** Attached to the prompt. From the skill's folder. */
  files: string[];
  /** A trigger query: only whether the skill is loaded counts. */
  triggerOnly: boolean;
}

/** Whether an agent that is offered the skill ought to load it. */
export function shouldLoad({ category }: Scenario): boolean {
  return category !== 'false-activation';
}

export interface Row {
  scenario: Scenario;
  /** Against the base branch, when there is one. */
  change?: 'added' | 'edited';
  cells: Cell[];
}

export interface Cell extends Trial {
  agent: string;
  withoutSkill?: Trial;
}

/** The runs of one scenario on one agent. */
export interface Trial {
  outcome: RunOutcome;
  /** No outcome had a majority, which makes it partial. */
  split: boolean;
  runs: ScenarioRun[];
}

export interface ScenarioRun {
  outcome: RunOutcome;
  gradedBy?: 'model' | 'activation' | 'override';
  reason: string;
  /** What it was before an override. */
  original?: Pick<ScenarioRun, 'outcome' | 'reason'>;
  /** Whether the agent chose to load the skill. Absent when that could not be seen. */
  activated?: boolean;
  trace: TraceStep[];
  /** Identifies the trace, so that an override can be tied to it. */
  digest: string;
  /** The agent's, not the grader's. */
  tokens: number;
  milliseconds: number;
}

export interface TraceStep {
  kind: 'reasoning' | 'tool-call' | 'tool-result' | 'answer';
  text: string;
}

export interface AgentSummary {
  agent: string;
  /** Scenarios by their outcome. */
  counts: Record<RunOutcome, number>;
  /** (pass + half of partial) / graded scenarios, as a percentage. Null when none was graded. */
  passRate: number | null;
  /** Over the scenarios that were graded both with and without the skill. */
  uplift?: {
    points: number;
    withSkill: number;
    withoutSkill: number;
    scenarios: number;
    runs: number;
  };
  /** Percentages of runs. Null when there is nothing to divide by. */
  trigger: { precision: number | null; recall: number | null; runs: number };
  /** Means over the runs that ended in an answer. */
  cost: { withSkill?: Cost; withoutSkill?: Cost };
}

export interface Cost {
  tokens: number;
  milliseconds: number;
}

export interface Method {
  protocol: string;
  date: string;
  runs: number;
  temperature: number;
  /** The system prompt of the runs with the skill. */
  prompt: string;
  agents: ModelVersion[];
  grader: ModelVersion;
}

export interface ModelVersion {
  model: string;
  /** As the provider reported them. */
  versions: string[];
  released?: string;
  /** Set when it ran at its own temperature, because it accepts no other. */
  ownTemperature?: boolean;
}

/** What `test --dry-run` prints for one skill. */
export interface RunPlan {
  path: string;
  scenarios: number;
  agents: number;
  runs: number;
  cachedRuns: number;
  /** For the other runs, if each agent loads the skill when it should and reads no file. */
  calls: number;
  /** If each takes every step that it may. Retries are not counted. */
  mostCalls: number;
  shortfalls: string[];
}
