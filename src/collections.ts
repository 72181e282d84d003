export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function groupBy<Item, Key>(
  items: Iterable<Item>,
  keyOf: (item: Item) => Key,
): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/** A constructor that returns its argument lets a subclass add a private field to any object. */
const Given = function (subject: object) {
  return subject;
} as unknown as new (subject: object) => object;

// A WeakMap would keep each skill alive until a full collection, since its facts point back to it.
class Remembering extends Given {
  /** Functions, each followed by its result. */
  readonly #memory: unknown[];

  constructor(subject: object, memory: unknown[]) {
    super(subject);
    this.#memory = memory;
  }

  static memoryOf(subject: object): unknown[] | undefined {
    return #memory in subject ? subject.#memory : undefined;
  }
}

/** Computes once for each subject. The result lives as long as it does, and no copy inherits it. */
export function oncePer<Subject extends object, Result>(
  compute: (subject: Subject) => Result,
): (subject: Subject) => Result {
  return (subject) => remembered(subject, compute, subject);
}

/** The same, where the result is kept with a part that several subjects share. */
export function remembered<Subject, Result>(
  holder: object,
  compute: (subject: Subject) => Result,
  subject: Subject,
): Result {
  const memory = Remembering.memoryOf(holder);
  const at = memory?.indexOf(compute) ?? -1;
  if (at >= 0) return memory?.[at + 1] as Result;
  const result = compute(subject);
  // Computing may have given the holder its first facts.
  const known = memory ?? Remembering.memoryOf(holder);
  if (known) known.push(compute, result);
  // Most subjects have one fact, and a push onto an empty list would reserve room for nine.
  else new Remembering(holder, [compute, result]);
  return result;
}

/** Computes once for each of a few keys, and keeps every result. */
export function memoised<Key, Result extends object | string>(
  compute: (key: Key) => Result,
): (key: Key) => Result {
  const results = new Map<Key, Result>();
  return (key) => {
    let result = results.get(key);
    if (result === undefined) results.set(key, (result = compute(key)));
    return result;
  };
}

export function once<Result>(compute: () => Result): () => Result {
  let cached: { result: Result } | undefined;
  return () => (cached ??= { result: compute() }).result;
}

/** The index of the last value not above `target` in an ascending list, or -1. */
export function lastIndexAtMost(sorted: readonly number[], target: number): number {
  let low = 0;
  let high = sorted.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((sorted[middle] ?? Infinity) <= target) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}
