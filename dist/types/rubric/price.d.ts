import type { Assessment } from './assess.js';
import type { Rubric } from './rubric.js';
import type { DimensionScore } from './scorecard.js';
export interface Price {
    dimensions: DimensionScore[];
    /** Unrounded. */
    total: number;
    /** What the total would be if these failed assessments had passed. */
    totalWithout: (mended: readonly Assessment[]) => number;
}
/** Points that a model gave whole dimensions, by id. They replace costs, and stay under caps. */
export type Marks = Readonly<Record<string, number>>;
/**
 * The one scorer:
 *
 *     dimension = max(0, min(maximum, caps...) - costs)
 *     total     = min(total caps..., scale * sum(dimensions) / sum(maxima))
 */
export declare function price(rubric: Rubric, assessments: readonly Assessment[], marks?: Marks): Price;
export declare function totalCap(rubric: Rubric, { criterion }: Assessment): number;
export declare function round(value: number, decimals: number): number;
