import { once } from '../../util/collections.js';
import { escapeRegExp } from '../../util/text.js';

/** A part of a file's text, by its offsets. */
export interface Hit {
  start: number;
  end: number;
}

/**
 * A search for the parts of a text within `reach` of any keyword, merged where they overlap. Long
 * patterns are tried only there. Keywords match in any case, and a space matches a line break too.
 */
export function nearKeywords(
  keywords: () => readonly string[],
  reach: number,
): (text: string) => Hit[] {
  const pattern = once(() => new RegExp(keywords().map(sourceOf).join('|') || '(?!)', 'gi'));
  return (text) => {
    const regions: Hit[] = [];
    for (const { index, 0: keyword } of text.matchAll(pattern())) {
      const [start, end] = [Math.max(0, index - reach), index + keyword.length + reach];
      const last = regions.at(-1);
      if (last && last.end >= start) last.end = end;
      else regions.push({ start, end });
    }
    return regions;
  };
}

function sourceOf(keyword: string): string {
  return escapeRegExp(keyword).replaceAll(' ', '[ \\n]');
}
