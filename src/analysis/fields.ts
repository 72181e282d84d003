import type { Frontmatter } from '../skill/frontmatter/types.js';
import type { Skill } from '../skill/skill.js';
import { characterCount } from '../util/text.js';

/** What YAML made of a value, for a message. */
export function kindOf(value: unknown): string {
  if (value === null || value === undefined) return 'nothing';
  if (Array.isArray(value)) return 'a list';
  if (typeof value === 'object') return 'a map';
  return typeof value === 'string' ? 'text' : `a ${typeof value}`;
}

/** A value as a switch, in any spelling that Claude Code accepts. */
export function booleanOf(value: unknown): boolean | undefined {
  if (typeof value === 'boolean') return value;
  if (typeof value !== 'string' && typeof value !== 'number') return undefined;
  const word = String(value).trim();
  if (/^(?:true|yes|on|1)$/i.test(word)) return true;
  return /^(?:false|no|off|0)$/i.test(word) ? false : undefined;
}

/** The characters of the value as an agent gets it, without white space at its ends. */
export function lengthOfDescription({ frontmatter, description = '' }: Skill): number {
  const value = frontmatter.fields.get('description')?.value;
  return characterCount(typeof value === 'string' ? value.trim() : description);
}

/** The first thing in a text that reads as an XML tag. */
export function tagIn(text: string): string | undefined {
  return /<\/?[a-z][^<>\n]{0,80}>/i.exec(text)?.[0];
}

export function isMap(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** The value under a key, and under each further key in turn, as in `metadata`, `version`. */
export function valueAt({ fields }: Frontmatter, key: string, ...inner: string[]): unknown {
  return inner.reduce(
    (map, each) => (isMap(map) && Object.hasOwn(map, each) ? map[each] : undefined),
    fields.get(key)?.value,
  );
}

/** The first line of a field that has the text, or else the line of its key. */
export function lineInField({ frontmatter, lines }: Skill, key: string, text: string): number {
  const { line = 1, endLine = line } = frontmatter.fields.get(key) ?? {};
  const offset = lines.slice(line - 1, endLine).findIndex((each) => each.includes(text));
  return line + Math.max(0, offset);
}
