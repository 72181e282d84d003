import { matchesOf } from '../../text.js';
import { languages, type Language } from './language.js';

export interface PhraseMatch {
  index: number;
  /** As it is written, not lower-cased. */
  text: string;
}

/** Headings and terms in English turn up in skills of every language. */
const BORROWED_FROM = 'en';

const compiled = new Map<Language | undefined, Map<string, RegExp>>();

/**
 * The expression for a named list, to run on text from `foldCase`. It is global and shared, so use
 * it only with `matchAll`, `match`, `search` or `replace`. Without a language it spans them all.
 */
export function phrasePattern(list: string, language?: Language): RegExp {
  let patterns = compiled.get(language);
  if (!patterns) compiled.set(language, (patterns = new Map<string, RegExp>()));
  let pattern = patterns.get(list);
  if (!pattern) patterns.set(list, (pattern = compile(list, language)));
  return pattern;
}

function compile(list: string, only: Language | undefined): RegExp {
  const sources = partsOf(list, only).map(({ source }) => source);
  return new RegExp(sources.join('|') || '(?!)', 'gm');
}

/** The source of that expression, if each of its phrases starts at the edge of a word. */
export function spacedSource(list: string, language: Language): string | undefined {
  const parts = partsOf(list, language);
  return parts.every(({ spaced }) => spaced)
    ? parts.map(({ source }) => source).join('|')
    : undefined;
}

function partsOf(list: string, only: Language | undefined) {
  if (!isPhraseList(list)) throw new Error(`No language has a phrase list called "${list}".`);
  return languages()
    .filter(({ id }) => !only || id === only.id || id === BORROWED_FROM)
    .flatMap(({ phrases, spaced }) => {
      const source = phrases[list]?.join('|');
      if (!source) return [];
      // In a phrase, a space also matches the line break of wrapped text.
      return { spaced, source: spaced ? `\\b(?:${source.replaceAll(' ', '\\s')})(?!\\w)` : source };
    });
}

/** One text is often searched for several lists in a row. */
const latest = { text: '', folded: '' };

/** Lower-cases and straightens apostrophes without moving any character. */
export function foldCase(text: string): string {
  if (text === latest.text) return latest.folded;
  const plain = /[\u0130’]/.test(text) ? text.replaceAll('\u0130', 'I').replaceAll('’', "'") : text;
  latest.text = text;
  return (latest.folded = plain.toLowerCase());
}

export function hasPhrase(text: string, list: string, language?: Language): boolean {
  return foldCase(text).search(phrasePattern(list, language)) >= 0;
}

export function matchPhrases(text: string, list: string, language?: Language): PhraseMatch[] {
  return matchesOf(phrasePattern(list, language), foldCase(text)).map((match) => ({
    index: match.index,
    text: text.slice(match.index, match.index + match[0].length),
  }));
}

export function isPhraseList(list: string): boolean {
  return languages().some(({ phrases }) => Object.hasOwn(phrases, list));
}
