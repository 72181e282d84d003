import { oncePer } from '../../util/collections.js';
import { countNewlines } from '../../util/text.js';
import type { Code } from './code.js';

export interface PythonToken {
  /** A `newline` ends a statement, so there is none inside brackets. */
  kind: 'name' | 'string' | 'number' | 'operator' | 'newline';
  /** A name keeps its dots, as in `os.environ.get`. A string has no prefix and no quotes. */
  text: string;
  line: number;
}

export interface PythonCall {
  /** As written: `subprocess.run`, or `.read` after a bracket. */
  name: string;
  line: number;
  /** The tokens of each argument, `key`, `=` and all. A nested call's arguments are left out. */
  args: PythonToken[][];
}

const quoted = (mark: string) =>
  String.raw`${mark}{3}(?:[^\\${mark}]+|\\[^]|${mark}(?!${mark}{2}))*(?:${mark}{3})?|${mark}(?:[^\\${mark}\n]+|\\[^])*${mark}?`;
const STRING = `[rbuft]{0,2}(?:${quoted('"')}|${quoted("'")})`;
const NAME = String.raw`\.?[a-z_\x80-\uffff][\w.\x80-\uffff]*`;
const IGNORED = String.raw`#.*|\\\n`;
const TOKEN = new RegExp(
  String.raw`${IGNORED}|(${STRING})|(${NAME})|(\d[\w.]*)|(\n)|([=!<>:]=|->|\S)`,
  'gi',
);
const KINDS = ['string', 'name', 'number', 'newline', 'operator'] as const;

/** The tokens of Python code, without comments and docstrings. Broken code has tokens too. */
export const pythonTokensOf = oncePer((code: Code): PythonToken[] => {
  if (code.language !== 'python') return [];
  const tokens: PythonToken[] = [];
  let [line, depth] = [code.firstLine, 0];
  for (const [source, ...groups] of code.text.matchAll(TOKEN)) {
    const kind = KINDS[groups.findIndex(Boolean)];
    if (kind === 'operator') depth = Math.max(0, depth + depthChange(source));
    if (kind && (kind !== 'newline' || depth === 0))
      tokens.push({ kind, text: kind === 'string' ? unquoted(source) : source, line });
    line += countNewlines(source);
  }
  const endsStatement = (index: number) => (tokens[index]?.kind ?? 'newline') === 'newline';
  return tokens.filter(
    ({ kind }, at) => !(kind === 'string' && endsStatement(at - 1) && endsStatement(at + 1)),
  );
});

/** The calls of Python code, in the order in which they start. */
export const pythonCallsOf = oncePer((code: Code): PythonCall[] => {
  const tokens = pythonTokensOf(code);
  const calls: PythonCall[] = [];
  /** For each open bracket, the call that its tokens belong to, and whether it is that call's own. */
  const open: { call?: PythonCall; isOwn: boolean }[] = [];
  tokens.forEach((token, index) => {
    const change = token.kind === 'operator' ? depthChange(token.text) : 0;
    const { call, isOwn } = open.at(-1) ?? {};
    const callee = tokens[index - 1];
    if (change > 0 && token.text === '(' && isCallee(callee, tokens[index - 2])) {
      const started = { name: callee.text, line: callee.line, args: [] };
      calls.push(started);
      open.push({ call: started, isOwn: true });
      return;
    }
    if (change > 0) open.push({ call, isOwn: false });
    if (change < 0) open.pop();
    if (!call || (isOwn && change < 0)) return;
    if (call.args.length === 0) call.args.push([]);
    if (isOwn && token.kind === 'operator' && token.text === ',') call.args.push([]);
    else call.args.at(-1)?.push(token);
  });
  return calls;
});

const KEYWORDS = new Set(
  'and assert await elif else except for if import in is not or raise return while with yield'.split(
    ' ',
  ),
);

function isCallee(token?: PythonToken, before?: PythonToken): token is PythonToken {
  const isDefined = before?.kind === 'name' && (before.text === 'def' || before.text === 'class');
  return token?.kind === 'name' && !KEYWORDS.has(token.text) && !isDefined;
}

/** 1 for an opening bracket, -1 for a closing one, and otherwise 0. */
export function depthChange(operator: string): number {
  return Number('([{'.includes(operator)) - Number(')]}'.includes(operator));
}

function unquoted(source: string): string {
  const [opening = '', mark = ''] = /^\w*("""|'''|["'])/.exec(source) ?? [];
  return source.slice(opening.length, source.endsWith(mark) ? -mark.length : undefined);
}
