import type { View } from './formats.js';
import type { Report } from './report.js';
/** The report for a person at a terminal. */
export declare function renderText(report: Report, { rubrics, colour, columns }: View): string;
