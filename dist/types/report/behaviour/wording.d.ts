import type { Behaviour, Cell, Method, ModelUsage, Plan, Row, Trial } from './behaviour.js';
export declare const LEGEND = "A cell is the majority outcome of its runs, with the outcome without the skill in brackets. * marks an override, ~ runs with no majority, and ! a run that errored and does not count.";
/** "pass", with its marks: "partial~". */
export declare function outcomeOf({ outcome, split, runs }: Trial): string;
export declare function cellText(cell: Cell): string;
export declare function categoryOf({ scenario }: Row): string;
/** The rows under the matrix: a label, and a value for each agent. */
export declare function figuresOf({ agents }: Behaviour): {
    label: string;
    values: string[];
}[];
/** "83.3%", or "50% to 83.3%" over several agents. Undefined when no run was graded. */
export declare function passRatesOf({ agents }: Behaviour): string | undefined;
export declare function rangeOf(behaviour: Behaviour): string;
/** What a reader must know before trusting the figures. */
export declare function caveatsOf({ rows, minimum, shortfalls, notes }: Behaviour): string[];
export declare function methodOf({ protocol, date, runs, temperature, agents, grader }: Method): string[];
export declare function usageMessage({ calls, cached, inputTokens, outputTokens }: ModelUsage): string;
export declare function planMessages(plan: Plan): string[];
