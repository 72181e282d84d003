import { distance } from 'fastest-levenshtein';
import { once } from './collections.js';

/** Length as the specification counts it: in code points, not UTF-16 units. */
export function characterCount(text: string): number {
  return text.length - (text.match(/[\uD800-\uDBFF][\uDC00-\uDFFF]/g)?.length ?? 0);
}

/** The first `limit` characters, never ending inside a surrogate pair. */
export function head(text: string, limit: number): string {
  if (text.length <= limit) return text;
  return Array.from(text.slice(0, limit * 2))
    .slice(0, limit)
    .join('');
}

export function truncate(text: string, limit: number): string {
  return head(text, limit) === text ? text : `${head(text, limit - 1)}…`;
}

/** Like `truncate`, but a long text is cut on both sides of `part`, if it has that. */
export function truncateAround(text: string, part: string, limit: number): string {
  const at = text.indexOf(part);
  const margin = Math.max(0, Math.floor((limit - part.length) / 2) - 1);
  const start = Math.min(at - margin, text.length - limit + 1);
  if (start <= 1) return truncate(text, limit);
  // The cut may fall inside a surrogate pair.
  return truncate(
    `…${text.slice(start, start + 2 * limit).replace(/^[\uDC00-\uDFFF]/, '')}`,
    limit,
  );
}

/** With each run of white space as one space. */
export function onOneLine(text: string): string {
  return text.replace(/\s+/g, ' ');
}

/** Users' text for a message. Reports render backticked spans as code, which keeps it inert. */
export function quote(text: string, limit = 80): string {
  const flat = onOneLine(text).replaceAll('`', '').trim();
  return `\`${truncate(flat, limit) || ' '}\``;
}

/** Fills `{name}` slots in one pass, so that a slot inside a value is left alone. */
export function fill(template: string, values: Record<string, string | number>): string {
  return template.replace(/\{(\w+)\}/g, (slot, name: string) => String(values[name] ?? slot));
}

export function escapeRegExp(text: string): string {
  return text.replace(/[.*+?^${}()|[\]\\]/g, '\\$&');
}

/** Every match of a global pattern. `matchAll` copies its pattern, which is slow for a long one. */
export function matchesOf(text: string, pattern: RegExp): RegExpExecArray[] {
  return text.search(pattern) < 0 ? [] : [...text.matchAll(pattern)];
}

const numberFormat = once(
  () => new Intl.NumberFormat('en', { maximumFractionDigits: 20, signDisplay: 'negative' }),
);

export function formatNumber(value: number): string {
  // Most numbers are small counts, for which `Intl` is not worth the time that it takes to load.
  const isPlain = Number.isInteger(value) && Math.abs(value) < 1000;
  return isPlain ? String(value) : numberFormat().format(value);
}

export function plural(count: number, one: string, many = `${one}s`): string {
  return `${formatNumber(count)} ${count === 1 ? one : many}`;
}

/** "a", "a and b", "a, b and c". */
export function listOf(items: readonly string[], word: 'and' | 'or' = 'and'): string {
  if (items.length < 2) return items.join('');
  return `${items.slice(0, -1).join(', ')} ${word} ${items.at(-1)}`;
}

/** `listOf` for users' words, each through `quote`. */
export function quotedList(items: readonly string[], word: 'and' | 'or' = 'and'): string {
  return listOf(
    items.map((item) => quote(item)),
    word,
  );
}

/** The first few, and then "3 more" if there are others. */
export function firstAndMore(items: readonly string[], most: number): string[] {
  const more = items.length - most;
  return more > 0 ? [...items.slice(0, most), `${formatNumber(more)} more`] : [...items];
}

/** The candidate that `word` is most likely a typo of. Undefined if none is close, or two tie. */
export function nearest(word: string, candidates: Iterable<string>, edits = 2): string | undefined {
  let best: string[] = [];
  let least = edits;
  for (const candidate of candidates) {
    if (Math.abs(candidate.length - word.length) > least) continue;
    const apart = distance(word.toLowerCase(), candidate.toLowerCase());
    if (apart < least) [best, least] = [[candidate], apart];
    else if (apart === least) best.push(candidate);
  }
  return best.length === 1 ? best[0] : undefined;
}

const SHORT_WORD = 4;

/** Whether a name is another mistyped. `aws-deploy` is not `gcs-deploy`: a short word that differs is another word. */
export function isMisspelling(written: string, name: string, edits: number): boolean {
  const wordsOf = (text: string) => text.split(/[/._-]/);
  const words = wordsOf(name);
  return (
    nearest(written, [name], edits) !== undefined &&
    wordsOf(written).every((word) => word.length > SHORT_WORD || words.includes(word))
  );
}

export function digitsOf(text: string): string {
  return text.replace(/\D/g, '');
}

export function countNewlines(text: string, from = 0, to = text.length): number {
  let count = 0;
  for (let index = from; index < to; index++) if (text.charCodeAt(index) === 10) count++;
  return count;
}

const LETTERS_PER_UNSPACED_WORD = 2;
const SPACED_WORD = /[\u0021-\u303F\u3100-\u33FF\uA000-\uFFFF]+/g;
const UNSPACED_LETTER = /[\u3040-\u30FF\u3400-\u9FFF]/g;

/** Words, counting Chinese and Japanese by their characters, since spaces do not separate theirs. */
export function countWords(text: string): number {
  const { words, letters } = tallyWords(text);
  return words + Math.round(letters / LETTERS_PER_UNSPACED_WORD);
}

/** The words that spaces separate, and the Chinese and Japanese letters beside them. */
export function tallyWords(text: string): { words: number; letters: number } {
  return {
    words: text.match(SPACED_WORD)?.length ?? 0,
    letters: text.match(UNSPACED_LETTER)?.length ?? 0,
  };
}

/** The same order on every machine, which `localeCompare` does not promise. */
export function compareText(left: string, right: string): number {
  return left < right ? -1 : left > right ? 1 : 0;
}
