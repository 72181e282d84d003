import { isDeepStrictEqual } from 'node:util';
import { countNewlines, quote } from '../../util/text.js';
import { entriesOf, type Entry } from './entries.js';
import { parseYaml, type ParsedYaml, type YamlFault } from './parse.js';
import { repairEntry } from './repair.js';
import type { Field, FrontmatterProblem } from './types.js';

/** Each repair takes several parses, so longer frontmatter gets only its first fault. */
const MOST_REPAIRED_LINES = 300;

interface Reading {
  fields: Field[];
  problems: FrontmatterProblem[];
}

/**
 * The fields and problems of parsed YAML. If it is broken, each field is read again by itself, so
 * that one fault hides no other.
 */
export function readFields(
  yaml: string,
  firstLine: number,
  { fields, fault }: ParsedYaml,
): Reading {
  if (!fault) return { fields, problems: unprintable(yaml, firstLine) };

  const lines = yaml.split('\n');
  if (lines.length > MOST_REPAIRED_LINES) return { fields: [], problems: [problemOf(fault)] };
  const readings = entriesOf(lines, firstLine).map((each) => readEntry(each, yaml, fault));
  const read = readings.flatMap((each) => each.fields);
  const problems = [...readings.flatMap((each) => each.problems), ...duplicatesAmong(read)];
  return { fields: read, problems: problems.length > 0 ? problems : [problemOf(fault)] };
}

function readEntry(entry: Entry, whole: string, faultOfWhole: YamlFault): Reading {
  const { key, line, lines } = entry;
  const { fields, fault } = parseYaml(lines.join('\n'), line);
  const isStray = key !== undefined && /^\s/.test(lines[0] ?? '');
  if (!fault && !isStray) return { fields, problems: [] };
  // An alias may name an anchor in another field, which this one cannot see by itself.
  if (fault?.kind === 'alias' && whole.includes(`&${fault.alias ?? ''}`)) {
    const isAtFault = faultOfWhole.kind === 'expansion' && faultOfWhole.line === line;
    return { fields: [], problems: isAtFault ? [problemOf(faultOfWhole)] : [] };
  }
  const isRepairable = fault?.kind !== 'duplicate' && fault?.kind !== 'expansion';
  const repair = isRepairable ? repairEntry(entry) : undefined;
  if (!repair) return { fields: [], problems: [{ ...problemOf(fault ?? faultOfWhole), key }] };

  const endLine = line + lines.length - 1;
  const { detail, text, safe } = repair;
  const source = lines.join('\n').replace(/^[^:：]*[:：]\s*/, '');
  const repaired = parseYaml(text, line).fields;
  return {
    fields: repaired.map(({ key, value }) => ({ key, value, source, line, endLine })),
    problems: [
      { kind: 'syntax', line, endLine, key, detail, repair: { line, endLine, text, safe } },
    ],
  };
}

function problemOf({ kind, line, message }: YamlFault): FrontmatterProblem {
  const details = {
    syntax: `The frontmatter is not valid YAML here: ${quote(message, 120)}. Write each field as \`key: value\`, and quote a value that holds punctuation.`,
    alias:
      'A value here starts with `*`, which YAML reads as an alias of an anchor that is not there. Quote it.',
    expansion:
      'The YAML aliases here expand to more values than a parser accepts. Write the values out.',
    duplicate: 'This key is given twice at the same level, which YAML forbids. Keep one.',
    'not-a-map': 'This is not a field. Write each line of the frontmatter as `key: value`.',
  };
  const reported = kind === 'alias' || kind === 'expansion' ? 'syntax' : kind;
  return { kind: reported, line, endLine: line, detail: details[kind], hidesFields: true };
}

/** This parser lets control characters through, but YAML forbids them and others refuse them. */
function unprintable(yaml: string, firstLine: number): FrontmatterProblem[] {
  const found = /[^\P{Cc}\t\n\x85]/u.exec(yaml);
  if (!found) return [];
  const line = firstLine + countNewlines(yaml, 0, found.index);
  const code = found[0].charCodeAt(0).toString(16).toUpperCase().padStart(4, '0');
  const detail = `This line has the control character U+${code}, which YAML forbids. Remove it.`;
  return [{ kind: 'syntax', line, endLine: line, detail }];
}

function duplicatesAmong(fields: readonly Field[]): FrontmatterProblem[] {
  const seen = new Map<string, Field>();
  return fields.flatMap((field) => {
    const { key, line, endLine } = field;
    const first = seen.get(key);
    if (!first) {
      seen.set(key, field);
      return [];
    }
    const detail = `${quote(key)} is already set on line ${first.line}, and YAML forbids a second. Keep one.`;
    const isCopy = isDeepStrictEqual(first.value, field.value);
    const repair = isCopy ? { line, endLine, text: '', safe: true } : undefined;
    return { kind: 'duplicate', line, endLine, key, detail, repair };
  });
}
