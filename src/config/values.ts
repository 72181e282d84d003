import * as z from 'zod';
import { truncate } from '../util/text.js';
import { withoutCurlyQuotes } from '../util/yaml-file.js';

// An action's inputs and a command's flags are all text, so each of these also reads text.

// `meta` makes the JSON Schema accept a single string too, as the preprocessing does.
const texts = z.array(z.string().min(1, 'must not be empty')).meta({ type: ['array', 'string'] });

const splitText = (value: unknown) =>
  typeof value === 'string' ? itemsOf(value, /[,，\n]/) : value;

export const list = z.preprocess(splitText, texts);

/** A line break, or a comma that is not inside a glob's braces, brackets or parentheses. */
const GLOB_SEPARATOR = /\n|[,，](?![^{}]{0,200}\}|[^[\]]{0,200}\]|[^()]{0,200}\))/;

/** One glob, several separated by commas or lines, or a list. */
export const globs = z.preprocess((value) => {
  // In a list, a comma with no space after it is part of a folder's name.
  const split = (each: unknown) =>
    typeof each === 'string' && /, |\n/.test(each) ? itemsOf(each, GLOB_SEPARATOR) : [each];
  if (Array.isArray(value)) return value.flatMap(split);
  if (typeof value !== 'string') return value;
  const items = itemsOf(value, GLOB_SEPARATOR);
  return items.length > 0 ? items : [''];
}, texts);

/** A file's path from the root. `./a`, `/a` and `a\b` are accepted too. */
export const filePath = z.preprocess(
  (value) =>
    typeof value === 'string'
      ? value
          .trim()
          .replaceAll('\\', '/')
          .replace(/^\.?\//, '')
      : value,
  z.string({ error: "expected a file's path, such as README.md" }).min(1, 'must not be empty'),
);

function itemsOf(text: string, separator: RegExp): string[] {
  return text
    .split(separator)
    .map((each) => withoutCurlyQuotes(each.trim()))
    .filter(Boolean);
}

const accepting =
  (accepted: string) =>
  ({ input }: { input?: unknown }) =>
    `${truncate(JSON.stringify(input ?? null), 60)} is not accepted; use ${accepted}`;

const host = z.string().regex(/^[\w*-]+(?:\.[\w*-]+)*$/, {
  error: accepting('a host name with no scheme, port or path, such as api.github.com'),
});

export const hosts = z.preprocess(splitText, z.array(host).meta({ type: ['array', 'string'] }));

const FLAGS = new Map(
  Object.entries({ true: true, yes: true, on: true, false: false, no: false, off: false }),
);

export const flag = z.preprocess(
  (value) => (typeof value === 'string' ? (FLAGS.get(value.trim().toLowerCase()) ?? value) : value),
  z.boolean({ error: accepting('true or false') }),
);

export const count = z.preprocess(
  (value) => (typeof value === 'string' && /^\d+$/.test(value) ? Number(value) : value),
  z.int({ error: accepting('a whole number from 1 up') }).positive(),
);

/** A bare number is kept as text, so that the rubric refuses it with a list of its grades. */
export const threshold = z.preprocess(
  (value) => (typeof value === 'number' ? String(value) : value),
  z.string(),
);
