import { once, oncePer } from '../../../collections.js';
import { unitsOf } from '../../../text.js';
import type { Hit } from './texts.js';

// A regular expression for each rule reads megabytes of bundled text a dozen times over. This reads
// it once for the keywords of all of them, and their patterns are tried only around those.

export interface Text {
  text: string;
}

type Keywords = () => readonly string[];

const SLOTS = 1 << 17;
const COMMONEST = ' *etaoinsrlcdg-upm.hf';
const groups: Keywords[] = [];

/**
 * A search for the stretches within `reach` of any keyword, merged so that no text is read twice.
 * Keywords match in any case, and have at least two characters.
 */
export function nearKeywords(keywords: Keywords, reach: number): (file: Text) => Hit[] {
  groups.push(keywords);
  return (file) => {
    const regions: Hit[] = [];
    for (const offset of offsetsIn(file).get(keywords) ?? []) {
      const last = regions.at(-1);
      if (last && last.end >= offset - reach) last.end = offset + reach;
      else regions.push({ start: Math.max(0, offset - reach), end: offset + reach });
    }
    return regions;
  };
}

interface Keyword {
  group: Keywords;
  word: string;
  /** Where the three characters end by which it is looked up. */
  end: number;
}

const index = once(() => {
  const bySlot = new Map<number, Keyword[]>();
  const isTaken = new Uint8Array(SLOTS);
  for (const group of groups) {
    for (const word of group()) {
      const keyword = { group, word, end: endOfRarest(word) };
      for (const slot of slotsOf(word.slice(0, keyword.end))) {
        isTaken[slot] = 1;
        if (!bySlot.get(slot)?.push(keyword)) bySlot.set(slot, [keyword]);
      }
    }
  }
  return { bySlot, isTaken };
});

/** Where each group's keywords stand, in order. */
const offsetsIn = oncePer(({ text }: Text) => {
  const { bySlot, isTaken } = index();
  const units = unitsOf(text);
  const offsets = new Map<Keywords, number[]>();
  for (let at = nextTaken(units, isTaken, 0); at >= 0; at = nextTaken(units, isTaken, at + 1)) {
    for (const keyword of bySlot.get(slotAt(units, at)) ?? []) {
      if (!standsAt(units, keyword.word, at + 1 - keyword.end)) continue;
      if (!offsets.get(keyword.group)?.push(at)) offsets.set(keyword.group, [at]);
    }
  }
  return offsets;
});

function nextTaken(units: Uint16Array, isTaken: Uint8Array, from: number): number {
  let slot = slotAt(units, from - 1);
  for (let at = from; at < units.length; at++) {
    slot = shiftIn(slot, units[at] as number);
    if (isTaken[slot] === 1) return at;
  }
  return -1;
}

function slotAt(units: Uint16Array, at: number): number {
  let slot = 0;
  for (let each = Math.max(0, at - 2); each <= at; each++)
    slot = shiftIn(slot, units[each] as number);
  return slot;
}

/** The low bits of the last three characters: the same in either case, and few enough to stay cached. */
function shiftIn(slot: number, unit: number): number {
  return ((slot << 6) | (unit & 0x1f) | (unit < 0x80 ? 0 : 0x20)) & (SLOTS - 1);
}

/** A keyword is looked up by the three characters in a row that text is least likely to have. */
function endOfRarest(word: string): number {
  const rarities = Array.from(word.toLowerCase(), (each) => `${COMMONEST}${each}`.indexOf(each));
  const rarityUpTo = (end: number) =>
    (rarities[end - 3] ?? 0) + (rarities[end - 2] ?? 0) + (rarities[end - 1] ?? 0);
  let best = word.length;
  for (let end = 3; end < word.length; end++) if (rarityUpTo(end) > rarityUpTo(best)) best = end;
  return best;
}

/** A word of two characters may follow any other, and a space may be a line break. */
function slotsOf(word: string): Iterable<number> {
  const slotOf = (text: string) =>
    Array.from(text.slice(-3), (each) => each.charCodeAt(0)).reduce(shiftIn, 0);
  const own = slotOf(word);
  if (word.length > 2) return new Set([own, slotOf(word.replaceAll(' ', '\n'))]);
  return Array.from({ length: 32 }, (_, before) => (before << 12) | own);
}

/** Makes capitals small and a line break a space. It confuses a few signs, which costs nothing. */
function fold(unit: number): number {
  return unit === 10 ? 32 : unit | 32;
}

function standsAt(units: Uint16Array, word: string, start: number): boolean {
  if (start < 0 || start + word.length > units.length) return false;
  for (let at = 0; at < word.length; at++)
    if (fold(units[start + at] as number) !== fold(word.charCodeAt(at))) return false;
  return true;
}
