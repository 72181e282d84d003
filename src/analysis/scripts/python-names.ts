import { splitLines } from '../../skill/skill.js';
import { takeUntil } from '../../util/collections.js';
import type { Code } from './code.js';
import { depthChange, pythonTokensOf, type PythonToken } from './python.js';
import { scriptRules } from './rules.js';
import type { CheckedCode } from './syntax.js';

export interface UndefinedName {
  name: string;
  /** Of its first use. */
  line: number;
  /** Whether every run reaches it: it is in a plain statement at the top of the module. */
  isAlwaysReached: boolean;
}

/** Code that makes names at run time, or asks whether it has them. */
const MAKES_NAMES = /\b(?:globals|locals|vars|dir)\(\)|(?<![\w.])exec(?:file)?\(|builtins\b/;
const LINES_SEARCHED = 40;
const CONDITIONAL = /\b(?:def|class|if|elif|else|except|and|or|for|while|lambda|type)\b/;

/** Of the names that Ruff finds undefined, those that Python would look up, each once. */
export function undefinedAtRunTime({ code, undefinedNames = [] }: CheckedCode): UndefinedName[] {
  if (undefinedNames.length === 0 || MAKES_NAMES.test(code.text)) return [];
  const lines = splitLines(code.text);
  const uses = usesIn(code);
  // Ruff takes a function to run after the module's last line, though it may run before a `del`.
  const deleted = new Set(
    code.text.match(/(?<=^del )\w.*/gm)?.flatMap((list) => list.split(/\W+/)),
  );
  const names = new Map<string, UndefinedName>();
  for (const { name, line } of undefinedNames) {
    const use = uses.get(`${line} ${name}`);
    const text = lines[line - 1] ?? '';
    // A name in an f-string is no token of its own, and neither is one in a quoted annotation.
    const isLookedUp = use ? use !== 'annotation' : text.includes(`{${name}`);
    const isSlot = text.replaceAll(' ', '').includes(`{{${name}`) || /^__[A-Z_]+__$/.test(name);
    if (!isLookedUp || isSlot || deleted.has(name) || scriptRules().predefinedNames.has(name))
      continue;
    if (followsReturn(lines, line)) continue;
    const isAlwaysReached = use === 'value' && /^\w/.test(text) && !CONDITIONAL.test(text);
    if (!names.has(name) || (isAlwaysReached && !names.get(name)?.isAlwaysReached))
      names.set(name, { name, line, isAlwaysReached });
  }
  return [...names.values()];
}

/** Whether a line is dead code: its own block has already returned. */
function followsReturn(lines: readonly string[], line: number): boolean {
  const indent = /^\s*/.exec(lines[line - 1] ?? '')?.[0] ?? '';
  const above = lines.slice(Math.max(0, line - LINES_SEARCHED), line - 1).reverse();
  const block = takeUntil(above, (text) => text.trim() !== '' && !text.startsWith(indent));
  return indent !== '' && block.some((text) => /^return\b/.test(text.slice(indent.length)));
}

/** `signature` is an annotation that Python evaluates, up to 3.13, as it defines the function. */
type Use = 'value' | 'signature' | 'annotation';

/** How each name is used on each line, keyed by both. */
function usesIn(code: Code): Map<string, Use> {
  const isPostponed = /^from __future__ import .{0,200}annotations/m.test(code.text);
  const uses = new Map<string, Use>();
  for (const statement of statementsOf(code)) {
    const isDefinition = statement.slice(0, 2).some((token) => isWord(token, 'def'));
    const annotations = isDefinition ? inSignature(statement) : inDeclaration(statement);
    for (const token of statement.filter(({ kind }) => kind === 'name')) {
      const key = `${token.line} ${token.text.split('.', 1).join()}`;
      if (!annotations.has(token)) uses.set(key, 'value');
      else if (!uses.has(key))
        uses.set(key, isDefinition && !isPostponed ? 'signature' : 'annotation');
    }
  }
  return uses;
}

function statementsOf(code: Code): PythonToken[][] {
  const statements: PythonToken[][] = [[]];
  for (const token of pythonTokensOf(code)) {
    if (token.kind === 'newline') statements.push([]);
    else statements.at(-1)?.push(token);
  }
  return statements;
}

function isWord(token: PythonToken | undefined, text: string): boolean {
  return token?.kind !== 'string' && token?.text === text;
}

function inSignature(statement: readonly PythonToken[]): Set<PythonToken> {
  const annotations = new Set<PythonToken>();
  let [depth, isInside] = [0, false];
  for (const token of statement) {
    const operator = token.kind === 'operator' ? token.text : ' ';
    depth += depthChange(operator);
    if (depth === 0 && operator === ':') break;
    if (operator === '->' || (depth === 1 && operator === ':')) isInside = true;
    else if (depth === 1 && operator === '=') isInside = false;
    else if (isInside) annotations.add(token);
  }
  return annotations;
}

/** The type in `name: Type = value`. */
function inDeclaration(statement: readonly PythonToken[]): Set<PythonToken> {
  const isBlock = ['else', 'try', 'except', 'finally'].some((word) => isWord(statement[0], word));
  if (isBlock || !isWord(statement[1], ':')) return new Set();
  return new Set(takeUntil(statement, (token) => isWord(token, '=')).slice(2));
}
