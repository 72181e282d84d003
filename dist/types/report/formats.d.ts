import type { Rubric } from '../rubric/rubric.js';
import type { Report } from './report.js';
export declare const FORMATS: readonly ["text", "markdown", "json", "sarif", "html"];
export type Format = (typeof FORMATS)[number];
/** What a format needs besides the report. */
export interface View {
    rubrics: readonly Rubric[];
    colour?: boolean;
    columns?: number;
}
/** Whatever the format, the result is safe to print to a terminal or a runner's log. */
export declare function formatReport(format: Format, report: Report, view: View): Promise<string>;
