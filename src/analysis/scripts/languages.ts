import { extensionOf } from '../../skill/file-kinds.js';
import type { TextFile } from '../../skill/skill.js';
import { nameOf } from '../../util/paths.js';

export type CodeLanguage = 'python' | 'shell' | 'javascript' | 'typescript' | 'json' | 'yaml';

/** Extensions, and the names that code blocks are given. */
const NAMES: Record<CodeLanguage, string> = {
  python: 'py pyw python python3',
  shell: 'sh bash zsh ksh command shell console shell-session',
  javascript: 'js mjs cjs jsx javascript',
  typescript: 'ts mts cts tsx typescript',
  json: 'json jsonl ndjson',
  yaml: 'yaml yml',
};

const LANGUAGES = new Map(
  Object.entries(NAMES).flatMap(([language, names]) =>
    names.split(' ').map((name) => [name, language as CodeLanguage] as const),
  ),
);

const INTERPRETERS: [RegExp, CodeLanguage][] = [
  [/^(?:python[\d.]*|py|pypy3?|uv)$/, 'python'],
  [/^(?:ba|da|z|k)?sh$/, 'shell'],
  [/^node(?:js)?$/, 'javascript'],
  [/^(?:tsx|ts-node|deno|bun)$/, 'typescript'],
];

/** The language that an extension or a code block's label stands for. */
export function languageNamed(name: string): CodeLanguage | undefined {
  return LANGUAGES.get(name);
}

/** The language that a program such as `python3` runs. */
export function languageRunBy(program: string): CodeLanguage | undefined {
  return INTERPRETERS.find(([pattern]) => pattern.test(nameOf(program)))?.[1];
}

/** Whether a program runs a dialect that the parsers here would wrongly refuse. */
export function runsOtherDialect(program = ''): boolean {
  return /^(?:[zk]sh|python2.*)$/.test(program);
}

/** The command on a script's `#!` line, without `env`: `['uv', 'run', '--script']`. */
export function shebangOf(text: string): string[] | undefined {
  const [program, ...rest] = /^#![ \t]*(\S.{0,200})/.exec(text)?.[1]?.trim().split(/\s+/) ?? [];
  if (!program) return undefined;
  if (nameOf(program) !== 'env') return [nameOf(program), ...rest];
  const start = rest.findIndex((word) => !word.startsWith('-') && !word.includes('='));
  return start < 0 ? undefined : rest.slice(start);
}

/** By its extension, or by its `#!` line when it has none or that names another language. */
export function languageOfFile({ path, text }: TextFile): CodeLanguage | undefined {
  const extension = extensionOf(path);
  const named = languageNamed(extension);
  const program = shebangOf(text)?.[0];
  // The line may name a launcher, such as a shell that hands the file on, so it overrules only `.sh`.
  if (!program || (named && named !== 'shell')) return named;
  return named || !extension ? languageRunBy(program) : undefined;
}
