import type { Scorecard } from '../rubric/scorecard.js';
import type { Report } from './report.js';
export interface Override {
    /** The label that passes the gate whatever the skills score. */
    overriddenBy?: string;
}
/** The verdict as plain text that a commit status accepts. */
export declare function verdictOf(report: Report, override?: Override): string;
/** The verdict in one line, in which backticks mark code. */
export declare function verdictMessage(report: Report, { overriddenBy }?: Override): string;
/** The gating scorecard of the skill that scores least. */
export declare function lowestOf(report: Report): Scorecard | undefined;
