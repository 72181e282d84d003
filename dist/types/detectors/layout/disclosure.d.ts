/** Sizes are in KB, and savings in percent. */
export interface Disclosure {
    compliance: 'yes' | 'partial' | 'no';
    tier: 'fine' | 'consider' | 'should' | 'refactor';
    size: number;
    lines: number;
    references: number;
    onDemand: number;
    savings: number;
    /** What splitting would gain. Absent for a small skill, and for one with no sections to move. */
    estimate?: {
        /** Each by the lines that it spans. */
        move: {
            title: string;
            line: number;
            endLine: number;
            size: number;
        }[];
        remaining: number;
        /** The mean size of the moved sections: a request is taken to need one. */
        average: number;
        optimized: number;
        saved: number;
        savings: number;
    };
}
export declare const disclosure: import("../detector.js").Measure<{
    consider: number;
    should: number;
    refactor: number;
    lines: number;
    pointerBytes: number;
}, Disclosure>;
