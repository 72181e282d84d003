import { estimateTokenCount } from 'tokenx';

// tokenx goes by the kinds of a word's characters, not by which they are, and its count adds up
// over words. So it is asked once for each shape of word, which is many times faster.

const SPACE = 1;
const NEWLINE = 2;
const SMALL = 3;
const OTHER = 4;
const DIGIT = 5;
const PUNCTUATION = 6;
const KANA = 7;
const HAN = 8;

const asciiKinds = Uint8Array.from({ length: 128 }, (_, code) => {
  const character = String.fromCharCode(code);
  if (/\s/.test(character)) return character === '\n' ? NEWLINE : SPACE;
  if (/[.,!?;(){}[\]<>:/\\|@#$%^&*+=`~_"-]/.test(character)) return PUNCTUATION;
  return /[a-z]/.test(character) ? SMALL : /\d/.test(character) ? DIGIT : OTHER;
});

function kindOf(code: number): number {
  if (code < 128) return asciiKinds[code] ?? OTHER;
  if (code >= 0x4e00 && code <= 0x9fff) return HAN;
  return code >= 0x3041 && code <= 0x30fa ? KANA : code;
}

const MOST_REMEMBERED = 200_000;
/** By two hashes of the shape, which together make a clash too unlikely to matter. */
const counts = new Map<number, { check: number; tokens: number }>();

/** About how many tokens a text takes. */
export function estimateTokens(text: string): number {
  if (counts.size > MOST_REMEMBERED) counts.clear();
  // Reading units from an array is much faster than from strings of mixed representations.
  const units = new Uint16Array(text.length);
  Buffer.from(units.buffer).write(text, 'utf16le');
  let total = 0;
  let start = 0;
  let hash = 0;
  let check = 0;
  let previous = SPACE;
  for (let index = 0; index <= text.length; index++) {
    const kind = index < text.length ? kindOf(units[index] ?? 0) : 0;
    // A piece runs from the start of a word over the punctuation and white space after it.
    const startsWord =
      kind > NEWLINE && (previous <= NEWLINE || (previous === PUNCTUATION && kind !== PUNCTUATION));
    if (startsWord || kind === 0) {
      let known = counts.get(hash >> 2);
      if (known?.check !== check >> 2) {
        known = { check: check >> 2, tokens: estimateTokenCount(text.slice(start, index)) };
        counts.set(hash >> 2, known);
      }
      total += known.tokens;
      start = index;
      hash = check = 0;
    }
    hash = (Math.imul(hash ^ kind, 0x01000193) + 1) | 0;
    check = Math.imul(check ^ kind, 0x5bd1e995) ^ (check >> 13);
    previous = kind;
  }
  return total;
}
