import { oncePer, sum } from '../../util/collections.js';
import { languages, type Language } from './language.js';
import { BEYOND_ASCII } from './terms.js';

const SAMPLE_CHARACTERS = 1500;
/** Technical prose borrows English terms, so a third of the words is enough for another script. */
const UNSPACED_SHARE = 0.3;
const DISTINCTIVE_SHARE = 0.1;
const SEVERAL = 3;
const MARKER_SHARE = 0.02;
/** A text with fewer words than this may have none of its language's common words. */
const TERSE_WORDS = 25;
/** A mark by itself, such as the selector after an emoji, is no word. */
const WORD = /\p{L}[\p{L}\p{M}]*/gu;

const patternsOf = oncePer((language: Language) => ({
  runs: new RegExp(`${language.script}+`, 'gu'),
  whole: new RegExp(`^${language.script}+$`, 'u'),
  distinctive: language.distinctive && new RegExp(`${language.distinctive}+`, 'gu'),
  markings: new Map([
    ...language.markers.map((word) => [word, 'own'] as const),
    ...language.foreignMarkers.map((word) => [word, 'foreign'] as const),
  ]),
}));

/**
 * The language of a text, or undefined when it is none that has phrase lists. Text too terse to
 * tell is taken to be in the language of `context`, the text around it, or to be unknown if that is null.
 */
export function identifyLanguage(text: string, context: string | null = ''): Language | undefined {
  const sample = text.slice(0, SAMPLE_CHARACTERS).toLowerCase();
  if (!BEYOND_ASCII.test(sample)) return spacedLanguage(sample.match(/[a-z]+/g) ?? [], context);
  const words = sample.match(WORD) ?? [];
  return (
    unspacedLanguage(sample, UNSPACED_SHARE) ??
    spacedLanguage(words, context) ??
    dilutedLanguage(sample)
  );
}

/** Chinese or Japanese outnumbered by bare English terms is still Chinese or Japanese. */
function dilutedLanguage(sample: string): Language | undefined {
  const language = unspacedLanguage(sample, 0);
  if (!language) return undefined;
  const others = sample.replace(patternsOf(language).runs, ' ').match(WORD) ?? [];
  return spacedLanguage(others.slice(0, TERSE_WORDS), '') && language;
}

function unspacedLanguage(sample: string, leastShare: number): Language | undefined {
  const lettersIn = (pattern: RegExp) =>
    sum((sample.match(pattern) ?? []).map((run) => run.length));
  const matching = languages().filter((language) => {
    if (language.spaced) return false;
    const { runs, distinctive } = patternsOf(language);
    const letters = lettersIn(runs);
    if (letters === 0) return false;
    if (distinctive && lettersIn(distinctive) < letters * DISTINCTIVE_SHARE) return false;
    const words = letters / language.lettersPerWord;
    const otherWords = sample.replace(runs, ' ').match(/\p{L}+/gu)?.length ?? 0;
    return words >= (words + otherWords) * leastShare;
  });
  return matching.find((language) => language.distinctive) ?? matching[0];
}

function spacedLanguage(words: readonly string[], context: string | null): Language | undefined {
  const candidates = languages()
    .filter((language) => language.spaced)
    .map((language) => {
      const { whole, markings } = patternsOf(language);
      const isAllOwnScript = whole.test(words.join(''));
      const foreign: string[] = [];
      let own = 0;
      for (const word of words) {
        const marking = markings.get(word);
        if (marking === 'own') own++;
        if (marking === 'foreign' || !(isAllOwnScript || whole.test(word))) foreign.push(word);
      }
      // One such word, however often it comes, is a name or an abbreviation.
      const distinct = new Set(foreign).size;
      return { language, own, foreign: distinct < SEVERAL ? distinct : foreign.length };
    })
    .sort((left, right) => right.own - left.own);
  const [best] = candidates;
  if (!best) return undefined;
  if (best.own > best.foreign && best.own >= words.length * MARKER_SHARE) return best.language;
  if (context === null || best.foreign > words.length * MARKER_SHARE) return undefined;
  if (best.own === 0 && words.length > TERSE_WORDS) return undefined;
  if (!context.trim()) return best.language;
  const around = identifyLanguage(context);
  return around?.spaced === false ? best.language : around;
}
