import { type Anchor, type Lines } from './anchors.js';
import type { Remark } from './remarks.js';
export interface Planned extends Remark {
    anchor: Anchor;
}
export interface Plan {
    comments: Planned[];
    /** The keys of the findings that were left over the cap. The review records them. */
    leftOver: string[];
}
/** New errors and warnings that have no comment yet. */
export declare function deservesComment({ finding, comment }: Remark): boolean;
/**
 * Chooses the comments of one review. What an earlier review left over is not news: it gets a
 * comment only once fixes have made room under the cap.
 */
export declare function planReview(remarks: readonly Remark[], hunks: ReadonlyMap<string, Lines[]>, leftEarlier: ReadonlySet<string>): Plan;
