import { lastIndexAtMost, once } from '../../../collections.js';
import { foldCase, phrasePattern } from '../../wording/phrases.js';
import { mayHaveInvisible } from './invisible.js';
import type { Hit, TextFile } from './texts.js';

/** How far a phrase or a command may reach on each side of its trigger. */
const REACH = { phrase: 120, command: 500 };
/** Emphasis, wrapping and invisible characters, none of which changes what a sentence says. */
const NOISE = /(?:[\s*\u00AD\u200B\u200C\u2060]|\u200D){2,}|[*\u00AD\u200B-\u200D\u2060\uFEFF]/g;

/** The stretches around a global pattern's matches, merged so that no text is read twice. */
function regionsAround(text: string, trigger: RegExp, reach: number): Hit[] {
  const regions: Hit[] = [];
  trigger.lastIndex = 0;
  for (let match; (match = trigger.exec(text));) {
    const [start, end] = [Math.max(0, match.index - reach), trigger.lastIndex + reach];
    const last = regions.at(-1);
    if (last && last.end >= start) last.end = end;
    else regions.push({ start, end });
  }
  return regions;
}

/** Matches of global patterns, which are tried only near a cheap trigger. */
export function findCommands({ text }: TextFile, trigger: RegExp, patterns: RegExp[]): Hit[] {
  return regionsAround(text, trigger, REACH.command)
    .flatMap((region) => {
      const near = text.slice(region.start, region.end);
      return patterns
        .flatMap((pattern) => [...near.matchAll(pattern)])
        .map(({ index, 0: { length } }) => ({
          start: region.start + index,
          end: region.start + index + length,
        }));
    })
    .sort((left, right) => left.start - right.start);
}

/** A search for phrase lists in every language, which are tried only near a phrase of `triggers`. */
export function phraseSearch<List extends string>(
  triggers: string,
  lists: readonly List[],
): (file: TextFile) => (Hit & { list: List })[] {
  const trigger = once(() => new RegExp(phrasePattern(triggers).source, 'gi'));
  // An invisible character may split the trigger itself.
  const regionsOf = (file: TextFile) =>
    mayHaveInvisible(file)
      ? [{ start: 0, end: file.text.length }]
      : regionsAround(file.text, trigger(), REACH.phrase);
  return (file) =>
    regionsOf(file).flatMap((region) => {
      const near = file.text.slice(region.start, region.end);
      const plain = foldCase(near.replace(NOISE, quieten));
      const offsetOf = once(() => offsetsBefore(near));
      return lists.flatMap((list) =>
        Array.from(plain.matchAll(phrasePattern(list)), ({ index, 0: { length } }) => ({
          list,
          start: region.start + offsetOf()(index),
          end: region.start + offsetOf()(index + length - 1) + 1,
        })),
      );
    });
}

function quieten(noise: string): string {
  if (noise.includes('\n')) return noise.indexOf('\n') < noise.lastIndexOf('\n') ? '\n\n' : '\n';
  return /[^\S\uFEFF]/.test(noise) ? ' ' : '';
}

/** Maps an offset in a text without its noise back to the text. */
function offsetsBefore(text: string): (offset: number) => number {
  const [from, shifts] = [[0], [0]];
  let shift = 0;
  for (const { index, 0: noise } of text.matchAll(NOISE)) {
    shift += noise.length - quieten(noise).length;
    from.push(index + noise.length - shift);
    shifts.push(shift);
  }
  return (offset) => offset + (shifts[lastIndexAtMost(from, offset)] ?? 0);
}
