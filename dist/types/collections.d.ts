export declare function sum(values: Iterable<number>): number;
export declare function groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]>;
/** Computes once for each subject, and forgets the result when the subject is collected. */
export declare function oncePer<Subject extends object, Result>(compute: (subject: Subject) => Result): (subject: Subject) => Result;
export declare function once<Result>(compute: () => Result): () => Result;
/** The index of the last value not above `target` in an ascending list, or -1. */
export declare function lastIndexAtMost(sorted: readonly number[], target: number): number;
