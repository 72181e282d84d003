import type { Report } from '../report/report.js';
/** One report for paths that lie in two repositories. */
export declare function merge(first: Report, second: Report): Report;
