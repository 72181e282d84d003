import { foldCase, phrasePattern } from './phrases.js';
import { countWords } from './terms.js';

const SHORTEST_RUN = 8;
/** Quoted requests, code and unspaced scripts are never bare keywords. */
const NOT_BARE = /["“「`|\u3040-\u9FFF]/;

/** The stretches of a text, case-folded, that are words strung together with no sentence around them. */
export function keywordRunsIn(text: string): string[] {
  return foldCase(text)
    .split(phrasePattern('grammar'))
    .filter((part) => !NOT_BARE.test(part) && countWords(part) >= SHORTEST_RUN);
}

/** Whether there is nothing else in it. */
export function isKeywordRun(text: string): boolean {
  return keywordRunsIn(text)[0]?.length === text.length;
}
