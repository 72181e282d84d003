import { groupBy } from './collections.js';

/** Two items match when their keys are equal. An item whose key is undefined matches none. */
interface Clue<Item> {
  key: (item: Item) => string | undefined;
  /** For the earlier items, where it differs. */
  earlierKey?: (item: Item) => string | undefined;
}

/** Finds what each item was before a change, trying the clues in order. An earlier item is used once. */
export function pairUp<Item>(
  items: readonly Item[],
  earlier: readonly Item[],
  clues: readonly Clue<Item>[],
): Map<Item, Item> {
  const pairs = new Map<Item, Item>();
  const free = new Set(earlier);
  for (const { key, earlierKey = key } of clues) {
    // Reversed, so that `pop` takes the first.
    const candidates = groupBy([...free].reverse(), earlierKey);
    candidates.delete(undefined);
    for (const item of items) {
      const match = pairs.has(item) ? undefined : candidates.get(key(item))?.pop();
      if (match !== undefined && free.delete(match)) pairs.set(item, match);
    }
  }
  return pairs;
}
