import type { Rubric } from '../../rubric/rubric.js';
import type { Layout } from './layout.js';
/** Undefined for a rubric that has no report of its own. */
export declare function layoutOf({ layout }: Pick<Rubric, 'layout'>): Layout | undefined;
