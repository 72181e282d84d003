import type { Rubric } from '../rubric/rubric.js';
import type { Report } from './report.js';
/** Each rubric's own report on each skill. The rubrics that have none share one scorecard. */
export declare function renderMarkdown(report: Report, rubrics: readonly Rubric[]): string;
/** Each rubric's own report, folded, for as many of the worst skills as there is room. */
export declare function renderFoldedReports(report: Report, rubrics: readonly Rubric[], maxBytes: number): string;
