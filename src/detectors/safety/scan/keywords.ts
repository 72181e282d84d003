import { groupBy, once, oncePer, sum } from '../../../collections.js';
import type { Hit } from './texts.js';

// A regular expression for each rule reads megabytes of bundled text a dozen times over. This reads
// it once for the keywords of all of them, and their patterns are tried only around those.

export interface Text {
  text: string;
}

type Keywords = () => readonly string[];

const BITS = 7;
const SMALL = 32;
const MASK = (1 << BITS) - 1;
const SLOTS = 1 << (3 * BITS);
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

const index = once(() => {
  const entries = groups.flatMap((group) =>
    group().flatMap((word) => {
      const end = endOfRarest(word);
      return slotsOf(word.slice(0, end)).map((slot) => ({
        group,
        word,
        slot,
        rest: word.length - end,
      }));
    }),
  );
  const isTaken = new Uint8Array(SLOTS);
  for (const { slot } of entries) isTaken[slot] = 1;
  return { bySlot: groupBy(entries, ({ slot }) => slot), isTaken };
});

/** Where each group's keywords stand, in order. */
const offsetsIn = oncePer(({ text }: Text) => {
  const { bySlot, isTaken } = index();
  const bytes = Buffer.from(text, 'latin1');
  const offsets = new Map<Keywords, number[]>();
  for (const at of candidatesIn(bytes, isTaken)) {
    for (const { group, word, rest } of bySlot.get(slotAt(bytes, at)) ?? []) {
      if (!endsAt(text, word, at + rest)) continue;
      const found = offsets.get(group);
      if (found) found.push(at);
      else offsets.set(group, [at]);
    }
  }
  return offsets;
});

function candidatesIn(bytes: Uint8Array, isTaken: Uint8Array): number[] {
  const candidates: number[] = [];
  let slot = SMALL;
  for (let at = 0; at < bytes.length; at++) {
    slot = shiftIn(slot, bytes[at] as number);
    if (isTaken[slot] === 1) candidates.push(at);
  }
  return candidates;
}

/** The low bits of the last three characters, with capitals made small. */
function slotAt(bytes: Uint8Array, at: number): number {
  let slot = SMALL;
  for (let each = Math.max(0, at - 2); each <= at; each++)
    slot = shiftIn(slot, bytes[each] as number);
  return slot;
}

function shiftIn(slot: number, byte: number): number {
  return ((slot << BITS) | (byte & MASK) | SMALL) & (SLOTS - 1);
}

/** A keyword is looked up by the three characters in a row that text is least likely to have. */
function endOfRarest(word: string): number {
  const rarity = (character: string) =>
    COMMONEST.includes(character) ? COMMONEST.indexOf(character) : COMMONEST.length;
  const rarityUpTo = (end: number) =>
    sum(Array.from(word.slice(end - 3, end).toLowerCase(), rarity));
  let best = word.length;
  for (let end = 3; end < word.length; end++) if (rarityUpTo(end) > rarityUpTo(best)) best = end;
  return best;
}

/** A word of two characters may follow any other, and a space may be a line break. */
function slotsOf(word: string): number[] {
  const endings =
    word.length > 2
      ? [word, word.replaceAll(' ', '\n')]
      : Array.from({ length: MASK + 1 }, (_, code) => String.fromCharCode(code) + word);
  return [...new Set(endings.map((each) => slotAt(Buffer.from(each, 'latin1'), each.length - 1)))];
}

/** Makes capitals small and a line break a space. It confuses a few signs, which costs nothing. */
function fold(code: number): number {
  return code === 10 ? 32 : code | SMALL;
}

function endsAt(text: string, word: string, at: number): boolean {
  for (let back = 0; back < word.length; back++) {
    const expected = fold(word.charCodeAt(word.length - 1 - back));
    if (back > at || fold(text.charCodeAt(at - back)) !== expected) return false;
  }
  return true;
}
