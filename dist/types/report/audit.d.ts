import type { Report } from './report.js';
import { type ScorecardOptions } from './scorecard/options.js';
/** Every skill of a repository: how the grades are spread, what is most often wrong, and a ranking. */
export declare function renderAudit(report: Report, options: ScorecardOptions): string;
