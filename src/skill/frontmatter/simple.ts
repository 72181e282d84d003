import jsYaml from 'js-yaml';
import { LIMITS } from '../limits.js';
import { entriesOf, keyOf, type Entry } from './entries.js';
import { parseYaml } from './parse.js';
import type { Field } from './types.js';

const ONE_LINE = /^[a-z][\w-]{0,99}: +(\S.*)$/;
const QUOTED = /^(?:"[^"\\]*"|'[^']*')$/;
const PLAIN = /^\p{L}(?!.*(?:: |:$| #))/u;
const KEYWORD = /^(?:true|false|null)$/i;
/** A whole number, a version, or a list of words. */
const FIGURE_OR_LIST = /^(?:[1-9]\d{0,14}|\d+\.\d+\.\d+|\[[a-z][\w-]*(?:, [a-z][\w-]*)*\])$/i;
const PAIR = /^ *([a-z][\w-]{0,99}):(?: (\S.*))?$/;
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
      keyOf(entry.lines[0] ?? '') === undefined
        ? undefined
        : (oneLineOf(entry) ?? regular(entry) ?? parsed(entry));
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

/** Indented text, or maps of simple values: what js-yaml, which is far faster, reads as `yaml` does. */
function regular({ key = '', line, lines }: Entry): Field | undefined {
  const [first = '', ...rest] = lines;
  const isText = /^[a-z][\w-]{0,99}: [>|]-?$/.test(first) && !KEYWORD.test(key);
  const isRegular = isText ? rest.every((each) => /^ {2}\S/.test(each)) : lines.every(isSimplePair);
  const text = lines.join('\n');
  if (!isRegular || !first.startsWith(key) || /[\s:]$/.test(text.slice(-1))) return undefined;
  try {
    const read = jsYaml.safeLoad(`${text}\n`, { schema: jsYaml.CORE_SCHEMA });
    const value = (read as Record<string, unknown>)[key];
    const source = text.slice(key.length + 1).trim();
    return { key, value, source, line, endLine: line + rest.length };
  } catch {
    return undefined;
  }
}

function isSimplePair(line: string, index: number, lines: readonly string[]): boolean {
  const [, key, value] = PAIR.exec(line) ?? [];
  if (key === undefined || KEYWORD.test(key) || lines.length > LIMITS.nesting) return false;
  // Only a key without a value opens a deeper level.
  const [indent, next] = [line.search(/\S/), lines[index + 1]?.search(/\S/) ?? 0];
  if (value === undefined) return next > indent;
  const isScalar = QUOTED.test(value) || PLAIN.test(value) || FIGURE_OR_LIST.test(value);
  return isScalar && next <= indent && value === value.trimEnd();
}

function parsed({ key, line, lines }: Entry): Field | undefined {
  const text = lines.join('\n');
  // A block that keeps its final line breaks owns the blank lines after the entry.
  if (/[>|]\d?\+/.test(text)) return undefined;
  const [field, ...others] = parseYaml(text, line).fields;
  return field?.key === key && others.length === 0 ? field : undefined;
}
