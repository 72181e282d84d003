import { oncePer } from '../../collections.js';
import { matchesOf, unitsOf } from '../../text.js';
import type { Language } from './language.js';
import { CODES, openingsOf } from './openings.js';
import { phrasePattern, spacedSource } from './phrases.js';

// A phrase can start only at a word that begins as it does. Trying a list at those words alone is
// several times faster than searching a body for it, and dozens of lists share one reading.

export interface Span {
  index: number;
  length: number;
}

/** Where a long, case-folded text has the phrases of a list. */
export function phraseSpans(subject: { text: string }, list: string, language?: Language): Span[] {
  const { text } = subject;
  const search = language && searchFor(list, language);
  if (!search) {
    const matches = matchesOf(phrasePattern(list, language), text);
    return matches.map((match) => ({ index: match.index, length: match[0].length }));
  }
  const { pattern, openings } = search;
  const words = wordsOf(subject);
  const spans: Span[] = [];
  let end = 0;
  for (let at = nextWord(words, openings, 0); at >= 0; at = nextWord(words, openings, at + 2)) {
    const index = (pattern.lastIndex = words[at + 1] as number);
    if (index < end || !pattern.test(text)) continue;
    end = pattern.lastIndex;
    spans.push({ index, length: end - index });
  }
  return spans;
}

const searchesIn = oncePer<Language, Map<string, ReturnType<typeof compile>>>(() => new Map());

function searchFor(list: string, language: Language) {
  const searches = searchesIn(language);
  if (!searches.has(list)) searches.set(list, compile(list, language));
  return searches.get(list);
}

function compile(list: string, language: Language) {
  const source = spacedSource(list, language);
  const openings = source && openingsOf(source);
  return openings ? { openings, pattern: new RegExp(source, 'my') } : undefined;
}

/** Two numbers for each word: the codes of its first three characters, and its offset. */
const wordsOf = oncePer(({ text }: { text: string }) => {
  const units = unitsOf(`${text}  `);
  const words: number[] = [];
  let previous = 0;
  for (let at = 0; at < units.length - 2; at++) {
    const code = codeOf(units[at] as number);
    if (code !== 0 && previous === 0) {
      const rest = (codeOf(units[at + 1] as number) << 5) | codeOf(units[at + 2] as number);
      words.push((code << 10) | rest, at);
    }
    previous = code;
  }
  return words;
});

function codeOf(unit: number): number {
  return unit < 128 ? (CODES[unit] as number) : 0;
}

function nextWord(words: readonly number[], openings: Int32Array, from: number): number {
  for (let at = from; at < words.length; at += 2) {
    const start = words[at] as number;
    if (((openings[start >> 5] as number) >> (start & 31)) & 1) return at;
  }
  return -1;
}
