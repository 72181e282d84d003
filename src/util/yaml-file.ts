import type * as z from 'zod';
import { isMap, isNode, isScalar, LineCounter, parseDocument, visit } from 'yaml';
import { messageOf, UsageError } from './errors.js';
import { pastingFaultIn } from './pasting.js';
import { listOf, nearest } from './text.js';

export type KeyPath = readonly PropertyKey[];

export interface YamlFile<Data> {
  data: Data;
  /** An error that names the file, the line and the key, for faults that the schema cannot see. */
  fault(path: KeyPath, problem: string): UsageError;
}

/**
 * Parses and checks a YAML file. A fault is one line that names the file, the line and the key.
 * With `curlyQuotes`, a value in typographic quotes is read as if they were straight.
 */
export function parseYamlFile<Data>(
  name: string,
  text: string,
  schema: z.ZodType<Data>,
  { curlyQuotes = false } = {},
): YamlFile<Data> {
  return checkYamlFile(name, text, parseValue(name, text, curlyQuotes), schema);
}

/** The same for a file whose value has already been parsed. */
export function checkYamlFile<Data>(
  name: string,
  text: string,
  value: unknown,
  schema: z.ZodType<Data>,
): YamlFile<Data> {
  const fault = faultIn(name, text);
  return { data: check(schema, value ?? {}, fault), fault };
}

export function faultIn(name: string, text: string): YamlFile<unknown>['fault'] {
  return (path, problem) =>
    new UsageError(`${name}:${lineOf(text, path)}: ${describeKey(path)}${problem}`);
}

/** Checks a value against a schema, and throws what `fault` makes of the first problem. */
export function check<Data>(
  schema: z.ZodType<Data>,
  value: unknown,
  fault: (path: KeyPath, problem: string) => Error,
): Data {
  const result = schema.safeParse(value, { error: explainIssue, jitless: true });
  if (result.success) return result.data;
  // A misspelt key also makes the right one missing. Report the misspelling, which is the cause.
  const { issues } = result.error;
  const issue = issues.find(({ code }) => code === 'unrecognized_keys') ?? issues[0];
  const unknownKey = issue?.code === 'unrecognized_keys' ? issue.keys.slice(0, 1) : [];
  throw fault([...(issue?.path ?? []), ...unknownKey], issue?.message ?? 'is not valid');
}

/** Word processors and chat programs turn straight quotes into these. */
export function withoutCurlyQuotes(text: string): string {
  return /^(?:[“”„][^“”„]+[“”]|[‘’][^‘]+’)$/.test(text) ? text.slice(1, -1) : text;
}

function parseValue(name: string, text: string, curlyQuotes: boolean): unknown {
  if (text === '') return undefined;
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { lineCounter, prettyErrors: false });
  const [error] = document.errors;
  if (error) {
    const { line } = lineCounter.linePos(error.pos[0]);
    const cause = pastingFaultIn(text.split('\n')[line - 1]) ?? error.message;
    throw new UsageError(`${name}:${line}: not valid YAML: ${cause}`);
  }
  visit(document, {
    Scalar(_, node) {
      const refusal = (problem: string) =>
        new UsageError(`${name}:${lineCounter.linePos(node.range?.[0] ?? 0).line}: ${problem}`);
      if (node.tag?.startsWith('!') && node.value === '')
        throw refusal(`YAML reads ${node.tag} as a tag; put straight quotes round it`);
      if (!curlyQuotes || node.type !== 'PLAIN' || typeof node.value !== 'string') return;
      // YAML has cut this value short at a comma, a colon or a # inside its quotes.
      if (/^[“‘][^”’]+$/.test(node.value))
        throw refusal(`${node.value} opens a curly quote that does not close; use straight quotes`);
      node.value = withoutCurlyQuotes(node.value);
    },
  });
  try {
    return document.toJS();
  } catch (cause) {
    throw new UsageError(`${name}: not valid YAML: ${messageOf(cause)}`);
  }
}

function explainIssue(issue: z.core.$ZodRawIssue): string | undefined {
  const given = issue.input === undefined ? undefined : JSON.stringify(issue.input);
  if (issue.code === 'unrecognized_keys') {
    const known = Object.keys((issue.inst as Partial<z.ZodObject> | undefined)?.shape ?? {});
    const meant = nearest(issue.keys[0]?.replaceAll('_', '-') ?? '', known);
    return meant
      ? `unknown key; did you mean "${meant}"?`
      : `unknown key; use ${listOf(known, 'or')}`;
  }
  if (issue.code === 'invalid_value') {
    return `${given ?? 'nothing'} is not accepted; use ${listOf(issue.values.map(String), 'or')}`;
  }
  if (issue.code === 'invalid_type') {
    return given ? `expected ${issue.expected}, found ${given.slice(0, 60)}` : 'is required';
  }
  return undefined;
}

function describeKey(path: KeyPath): string {
  const parts = path.map((key) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`));
  return path.length > 0 ? `${parts.join('').replace(/^\./, '')}: ` : '';
}

/** The line of the deepest part of the path that the file has. */
function lineOf(text: string, path: KeyPath): number {
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { lineCounter });
  for (let depth = path.length; depth > 0; depth--) {
    const parent = document.getIn(path.slice(0, depth - 1), true);
    const node = isMap(parent)
      ? parent.items.find(({ key }) => isScalar(key) && key.value === path[depth - 1])?.key
      : document.getIn(path.slice(0, depth), true);
    if (isNode(node) && node.range) return lineCounter.linePos(node.range[0]).line;
  }
  return 1;
}
