/**
 * Tunes V8, whose defaults suit servers. The library leaves its host alone, so only the executables
 * call this, and only after their imports: a changed flag voids the compiled code of Node's modules.
 */
export declare function tuneEngine(): void;
/** For a process that has only this much to score. */
export declare function tuneEngineFor(bytes: number): void;
