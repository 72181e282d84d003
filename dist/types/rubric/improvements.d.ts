import type { Assessment } from './assess.js';
import type { Rubric } from './rubric.js';
import type { Improvement } from './scorecard.js';
/**
 * The changes that gain most, each priced with those before it made. Where several faults hold a
 * score under the same cap or at zero, none gains alone, so they are listed as one change.
 */
export declare function improvementsOf(rubric: Rubric, assessments: readonly Assessment[], priced?: import("./price.js").Price): Improvement[];
