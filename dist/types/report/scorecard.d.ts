import type { Report } from './report.js';
import { type ScorecardOptions } from './scorecard/options.js';
export type { ScorecardOptions };
/** The pull request's comment, which is also its job summary and its check run's text. */
export declare function renderScorecard(report: Report, options: ScorecardOptions): string;
