import type { Rubric } from '../rubric/rubric.js';
import type { Report } from './report.js';
/** SARIF 2.1.0, with a run for each rubric. Waived findings are left out. */
export declare function renderSarif(report: Report, rubrics: readonly Rubric[]): string;
