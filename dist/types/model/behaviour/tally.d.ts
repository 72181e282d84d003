import { type AgentSummary, type Behaviour, type Row, type Run, type Trial } from '../../report/behaviour/behaviour.js';
/** The majority among the runs that were graded, or partial if there is none. */
export declare function trialOf(runs: Run[]): Trial;
export declare function summaryOf(agent: string, rows: readonly Row[]): AgentSummary;
/** Undecided while the scenarios that errored could still tip an agent either way. */
export declare function minimumOf(percent: number, agents: readonly AgentSummary[]): Behaviour['minimum'];
