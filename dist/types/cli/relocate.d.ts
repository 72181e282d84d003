import type { Report } from '../report/report.js';
/** The report with its paths relative to the working directory instead of the root. */
export declare function relocate(report: Report, root: string, cwd: string): Report;
