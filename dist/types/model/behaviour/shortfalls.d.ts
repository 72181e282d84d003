import { type Scenario } from '../../report/behaviour/behaviour.js';
/** Each way in which a run is smaller than the protocol, as "2 of 4 agents". */
export declare function shortfallsOf(all: readonly Scenario[], agents: number, runs: number): string[];
