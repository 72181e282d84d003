import type { Node } from '@babel/types';
import { oncePer } from '../../util/collections.js';
import { nameOf } from '../../util/paths.js';
import type { ScriptFile } from './calls.js';
import { codeIn, type Code } from './code.js';
import { javaScriptNodesOf } from './javascript.js';
import { pythonCallsOf, type PythonToken } from './python.js';

export interface ScriptOptions {
  /** The long options, with their dashes. */
  names: string[];
  /** Whether the start of a name is taken for the name, as argparse takes it. */
  takesPrefixes: boolean;
}

const LONG_OPTION = /--[a-z][\w-]*/gi;

/** A script's options, if its parser spells all of them out and refuses any other. */
export const optionsOf = oncePer((script: ScriptFile): ScriptOptions | undefined => {
  const [code] = codeIn(script);
  if (!code) return undefined;
  if (code.language === 'python') return pythonOptions(code);
  const names = code.language === 'shell' ? shellOptions(code) : javaScriptOptions(code);
  return names && { names, takesPrefixes: false };
});

/** Whether a script seems to load another bundled one, which may add options. */
export function importsScript(script: ScriptFile, other: ScriptFile): boolean {
  const module = nameOf(other.path).replace(/\.\w+$/, '');
  return other !== script && wordsOfImports(script).has(module);
}

const wordsOfImports = oncePer(({ text }: ScriptFile) => {
  const lines = text
    .split('\n')
    .filter((line) => /\b(?:import|from|require|source)\b|^\s*\. /.test(line));
  return new Set(lines.join('\n').match(/[\w-]+/g));
});

const OPEN_ENDED =
  /parse_known|REMAINDER|parents ?=|prefix_chars|ignore_unknown_options|allow_extra_args|sys\.argv(?: ?=|\.(?:remove|pop))/;
const DECLARES = /(?:\.add_argument|^click\.option)$/;
const PARSER_NAME = /^(?:\w*parsers?|ap)$/i;

function pythonOptions(code: Code): ScriptOptions | undefined {
  const calls = pythonCallsOf(code);
  const declarations = calls.filter(({ name }) => DECLARES.test(name));
  const isArgparse = calls.some(({ name }) => name.endsWith('.parse_args'));
  const hasParser = /\bargparse\b|@click\.command/.test(code.text);
  if (!hasParser || declarations.length === 0 || OPEN_ENDED.test(code.text)) return undefined;
  const flags = declarations.flatMap(({ args }) => args.filter((arg) => !isKeywordArgument(arg)));
  if (!flags.every(isLiteral)) return undefined;
  // A library that is handed the parser may add to it.
  const isHandedOut = calls.some(
    ({ name, args }) =>
      args.some(([first]) => first?.kind === 'name' && PARSER_NAME.test(first.text)) &&
      !definedIn(code).has(name),
  );
  const isOwn =
    !isArgparse || calls.some(({ name }) => /^(?:argparse\.)?ArgumentParser$/.test(name));
  if (isHandedOut || !isOwn) return undefined;
  const names = flags.flatMap(([flag]) => flag?.text.match(LONG_OPTION) ?? []);
  const negated = code.text.includes('BooleanOptionalAction') ? names : [];
  return {
    names: [...names, ...negated.map((name) => `--no-${name.slice(2)}`)],
    takesPrefixes: isArgparse && !/allow_abbrev ?= ?False/.test(code.text),
  };
}

const definedIn = oncePer(({ text }: Code) => new Set(text.match(/(?<=\bdef )\w+/g)));

function isKeywordArgument([, second]: readonly PythonToken[]): boolean {
  return second?.kind === 'operator' && second.text === '=';
}

function isLiteral(argument: readonly PythonToken[]): boolean {
  return argument.every(({ kind, text }) => kind === 'string' && !text.includes('{'));
}

const CASE_ARM = /^[ \t]{0,40}\(?((?:["']?-[\w=*-]{1,60}["']?[ |]{0,3}){1,8})\)/gm;
const LAST_ARM = /^[ \t]{0,40}(?:-{0,2}\*|-\*\|--\*|--\*\|-\*)\)([\s\S]{0,300}?);;/gm;

/** A `case` over the arguments, in which whatever else starts with a dash is refused. */
function shellOptions({ text }: Code): string[] | undefined {
  const arms = Array.from(text.matchAll(CASE_ARM), ([, patterns = '']) => patterns);
  const names = arms.flatMap((arm) => arm.match(LONG_OPTION) ?? []);
  const refuses = Array.from(text.matchAll(LAST_ARM)).some(([, body = '']) =>
    /(?:unknown|unrecognized|invalid|unexpected) (?:option|arg|flag|param)/i.test(body),
  );
  const passesOn = /^[ \t]{0,40}(?!main\b|parse|for |#)\S.{0,200}"\$@"/m.test(text);
  const hasWildcard = arms.some((arm) => /\w-?\*/.test(arm));
  return names.length > 0 && refuses && !passesOn && !hasWildcard ? names : undefined;
}

const COMMANDER_OPTION = /^(?:option|requiredOption)$/;

/** Node's `parseArgs` with its options written in place, or Commander's. */
function javaScriptOptions(code: Code): string[] | undefined {
  const isOpenEnded =
    /strict: ?false|allowNegative|allowUnknownOption|passThroughOptions|addCommand|addOption/;
  if (!/\bparseArgs\b|commander/.test(code.text) || isOpenEnded.test(code.text)) return undefined;
  const calls = (javaScriptNodesOf(code) ?? []).filter((node) => node.type === 'CallExpression');
  const names = calls.flatMap(({ callee, arguments: [first] }) => {
    if (callee.type === 'MemberExpression' && COMMANDER_OPTION.test(keyOf(callee.property) ?? ''))
      return first?.type === 'StringLiteral' ? (first.value.match(LONG_OPTION) ?? []) : [undefined];
    const isNodes = keyOf(callee) === 'parseArgs' && /['"](?:node:)?util['"]/.test(code.text);
    if (!isNodes || first?.type !== 'ObjectExpression') return [];
    const options = first.properties.find((each) => keyOf(each) === 'options');
    if (options?.type !== 'ObjectProperty' || options.value.type !== 'ObjectExpression')
      return [undefined];
    return options.value.properties.map(keyOf).map((key) => key && `--${key}`);
  });
  return names.length > 0 && names.every((name) => name !== undefined) ? names : undefined;
}

function keyOf(node: Node): string | undefined {
  if (node.type === 'ObjectProperty') return node.computed ? undefined : keyOf(node.key);
  if (node.type === 'StringLiteral') return node.value;
  return node.type === 'Identifier' ? node.name : undefined;
}
