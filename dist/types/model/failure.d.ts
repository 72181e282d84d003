/** Why there is no answer, as a clause: "the answer was cut off". It is never a score. */
export declare class ModelFailure extends Error {
    readonly remedy: Remedy;
    name: string;
    constructor(message: string, remedy?: Remedy);
}
type Remedy = 
/** This request cannot be answered, though others may be. */
{
    kind: 'none';
}
/** No request to this model can be: its key is wrong, say. */
 | {
    kind: 'give-up';
}
/** No answer came in time. Asking again would cost as much again. */
 | {
    kind: 'timeout';
} | {
    kind: 'retry';
    afterMilliseconds?: number;
} | {
    kind: 'adapt';
    quirk: Quirk;
};
/** A part of the usual request that one model or server refuses. */
export type Quirk = 'no-temperature' | 'no-schema' | 'no-tools-in-chat';
/** The result, or the failure in its place. Any other error is a fault of ours, and is thrown. */
export declare function orFailure<Result>(work: Promise<Result>): Promise<Result | ModelFailure>;
export {};
