export declare function sum(values: readonly number[]): number;
export declare function groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]>;
/** Computes once for each subject. The result lives as long as it does, and no copy inherits it. */
export declare function oncePer<Subject extends object, Result>(compute: (subject: Subject) => Result): (subject: Subject) => Result;
/** The same, where the result is kept with a part that several subjects share. */
export declare function remembered<Subject, Result>(holder: object, compute: (subject: Subject) => Result, subject: Subject): Result;
/** Computes once for each of a few keys, and keeps every result. */
export declare function memoised<Key, Result extends object | string>(compute: (key: Key) => Result): (key: Key) => Result;
export declare function once<Result>(compute: () => Result): () => Result;
/** The index of the last value not above `target` in an ascending list, or -1. */
export declare function lastIndexAtMost(sorted: readonly number[], target: number): number;
