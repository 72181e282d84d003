import type { Rubric } from '../../rubric/rubric.js';
import type { Report } from '../report.js';
/** A whole repository's skills on one page. */
export declare function renderCatalogue(report: Report, rubrics: readonly Rubric[]): string;
