import type { Finding } from '../../rubric/scorecard.js';
import type { Pen } from './pen.js';
/** In the form that editors and terminals turn into a link. */
export declare function locationOf({ path, line }: Finding): string;
/** A finding, its lines and its fix. With `explain`, its reason and its advice too. */
export declare function findingLines(pen: Pen, finding: Finding, explain: boolean): string[];
