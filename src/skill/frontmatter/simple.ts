import { entriesOf, keyOf, type Entry } from './entries.js';
import { parseYaml } from './parse.js';
import type { Field } from './types.js';

const ONE_LINE = /^[a-z][\w-]{0,99}: +(\S.*)$/;
const QUOTED = /^(?:"[^"\\]*"|'[^']*')$/;
const PLAIN = /^\p{L}(?!.*(?:: |:$| #))/u;
const KEYWORD = /^(?:true|false|null)$/i;
/** Tabs, unusual line breaks, document markers and lines of spaces are left to the parser. */
const UNUSUAL = /[^\P{Cc}\n]|[\u2028\u2029\uFEFF]|^(?:\.\.\.|---|[^\S\n]+$)/mu;

/**
 * A short cut for sound frontmatter. Most fields are one line of plain or quoted text, which needs
 * no parser and costs a fraction of one. Undefined when the block must be parsed as a whole.
 */
export function readSimple(yaml: string, firstLine: number): Field[] | undefined {
  if (UNUSUAL.test(yaml)) return undefined;
  const fields = new Map<string, Field>();
  for (const entry of entriesOf(yaml.split('\n'), firstLine)) {
    const field =
      keyOf(entry.lines[0] ?? '') === undefined ? undefined : (oneLineOf(entry) ?? parsed(entry));
    if (!field || fields.has(field.key)) return undefined;
    fields.set(field.key, field);
  }
  return [...fields.values()];
}

function oneLineOf({ key = '', line, lines }: Entry): Field | undefined {
  const source = lines.length === 1 ? ONE_LINE.exec(lines[0] ?? '')?.[1] : undefined;
  if (source === undefined || source !== source.trimEnd() || KEYWORD.test(key)) return undefined;
  const field = { key, value: source, source, line, endLine: line };
  if (QUOTED.test(source)) return { ...field, value: source.slice(1, -1) };
  return PLAIN.test(source) && !KEYWORD.test(source) ? field : undefined;
}

function parsed({ key, line, lines }: Entry): Field | undefined {
  const text = lines.join('\n');
  // A block that keeps its final line breaks owns the blank lines after the entry.
  if (/[>|]\d?\+/.test(text)) return undefined;
  const [field, ...others] = parseYaml(text, line).fields;
  return field?.key === key && others.length === 0 ? field : undefined;
}
