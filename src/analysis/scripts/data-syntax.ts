import jsYaml from 'js-yaml';
import { printParseErrorCode, visit, type ParseErrorCode } from 'jsonc-parser';
import { parseAllDocuments } from 'yaml';
import { countNewlines } from '../../util/text.js';

export interface DataFault {
  /** In the text that was parsed. */
  line: number;
  message: string;
  /** Set when adding or removing one comma would mend it. */
  comma?: 'missing' | 'trailing';
  /** Where that comma goes, or is. */
  offset?: number;
}

const JSON_ERRORS: Record<string, string> = {
  InvalidSymbol: 'text stands outside double quotes',
  InvalidNumberFormat: 'a number is malformed',
  PropertyNameExpected: 'a key in double quotes is expected',
  ValueExpected: 'a value is expected',
  ColonExpected: 'a colon is missing',
  CommaExpected: 'a comma is missing',
  CloseBraceExpected: 'a closing brace is missing',
  CloseBracketExpected: 'a closing bracket is missing',
  EndOfFileExpected: 'text follows the end of the value',
  UnexpectedEndOfString: 'a string is not closed on its line',
  InvalidEscapeCharacter: 'a backslash in a string must be doubled',
  InvalidCharacter: 'a string holds a tab or another control character',
};

const COMMENT = /(?:^|\s)\/[/*]/;

/** The first fault of JSON. A comment shows that it is meant for a reader that takes more. */
export function jsonFault(text: string): DataFault | undefined {
  if (isJson(text)) return undefined;
  let first: { code: string; offset: number } | undefined;
  const onError = (code: ParseErrorCode, offset: number) => {
    first ??= { code: printParseErrorCode(code), offset };
  };
  visit(text, { onError }, { allowTrailingComma: COMMENT.test(text) });
  if (!first) return undefined;
  const lineAt = (offset: number) => countNewlines(text, 0, offset) + 1;
  const comma = commaFaultAt(text, first);
  if (comma?.comma === 'trailing')
    return { line: lineAt(comma.offset), message: 'no comma may follow the last item', ...comma };
  const message = JSON_ERRORS[first.code] ?? 'a value is malformed';
  return { line: lineAt(Math.min(first.offset, text.trimEnd().length)), message, ...comma };
}

/** The comma behind a JSON error: one after the last item, or one missing between two lines. */
export function commaFaultAt(text: string, { code, offset }: { code: string; offset: number }) {
  const end = text.slice(0, offset).trimEnd().length;
  const next = text.charAt(offset);
  if (text[end - 1] === ',' && /[}\]]/.test(next))
    return { comma: 'trailing' as const, offset: end - 1 };
  const isBetweenLines = code === 'CommaExpected' && countNewlines(text, end, offset) > 0;
  return isBetweenLines && /["{[]/.test(next)
    ? { comma: 'missing' as const, offset: end }
    : undefined;
}

/** The first fault of a file that has a value on each line. */
export function jsonLinesFault(text: string): DataFault | undefined {
  for (const [index, line] of text.split('\n').entries()) {
    const fault = line.trim() && jsonFault(line);
    if (fault) return { line: index + 1, message: fault.message };
  }
  return undefined;
}

function isJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

/** Readers differ on these, or the application defines them. */
const TOLERATED = new Set(['DUPLICATE_KEY', 'TAG_RESOLVE_FAILED', 'KEY_OVER_1024_CHARS']);

/** The first fault of YAML that both a lenient and a strict parser refuse. */
export function yamlFault(text: string): DataFault | undefined {
  try {
    jsYaml.safeLoadAll(text, null, { json: true });
    return undefined;
  } catch (error) {
    if (!(error instanceof jsYaml.YAMLException)) throw error;
  }
  const errors = parseAllDocuments(text, { uniqueKeys: false, prettyErrors: false }).flatMap(
    (document) => document.errors,
  );
  // The library reports a stack overflow as an error of the text.
  if (errors.some(({ code }) => code === 'RESOURCE_EXHAUSTION')) throw new RangeError('Too deep');
  const error = errors.find(({ code }) => !TOLERATED.has(code));
  return error && { line: countNewlines(text, 0, error.pos[0]) + 1, message: error.message };
}
