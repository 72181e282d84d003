import * as z from 'zod';

/** A list of regular expressions, compiled into one. An empty list matches nothing. */
export function patternList(flags = 'i', wrap = (source: string) => source) {
  return z.array(z.string()).transform((each) => new RegExp(wrap(each.join('|') || '(?!)'), flags));
}

/** Words separated by white space. */
export const wordSet = z.string().transform((text) => new Set(text.split(/\s+/)));
