export interface Quotation {
    line: number;
    quote: string;
}
/** A line that shows each part of a skill at its best, for a report that quotes what it praises. */
export declare const bestLines: import("../detector.js").Measure<Record<string, never>, Record<string, Quotation>>;
