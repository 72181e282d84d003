import type { Rubric } from '../../rubric/rubric.js';
import type { Report } from '../report.js';
import type { Pen } from './pen.js';
/** The paragraphs that end the output. The verdict is the last line. */
export declare function summaryOf(pen: Pen, report: Report, rubrics: readonly Rubric[]): string[][];
