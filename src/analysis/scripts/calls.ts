import { posix } from 'node:path';
import { rangeAt } from '../lines.js';
import { fileKindOf } from '../../skill/file-kinds.js';
import { markdownOf, type MarkdownFile } from '../../skill/markdown/file.js';
import type { Passage } from '../../skill/markdown/outline.js';
import { hasText, type BundledFile, type Skill, type TextFile } from '../../skill/skill.js';
import { groupBy, oncePer } from '../../util/collections.js';
import { nameOf } from '../../util/paths.js';
import { referencesOf, type Reference } from '../references/references.js';
import { reachedDocumentsOf } from '../references/documents.js';
import { cuePatterns, isInterpreter } from '../references/path-kinds.js';
import { codeIn } from './code.js';
import { shebangOf } from './languages.js';
import { scriptRules } from './rules.js';
import {
  readShell,
  shellCommandsOf,
  unwrapped,
  type ShellCommand,
  type ShellWord,
} from './shell.js';

export type ScriptFile = BundledFile & TextFile;

/** A command, in the SKILL.md or a page that it leads to, that starts a bundled script. */
export interface ScriptCall {
  script: ScriptFile;
  page: MarkdownFile;
  /** The script's path in the command. */
  word: ShellWord;
  /** Such as `python3` or `uv`. Absent when the script is called directly. */
  runner?: string;
  args: ShellWord[];
  /** Whether the path starts with `./`, a variable or a placeholder, as one that is typed does. */
  isRooted: boolean;
  /** Of inline code. Absent in a code block. */
  passage?: Passage;
}

/** The bundled files that are scripts by their extension or their `#!` line. */
export const scriptFilesOf = oncePer(({ files }: Skill): ScriptFile[] =>
  files.filter(hasText).filter(({ path, text }) => {
    const kind = fileKindOf(path);
    return kind === 'script' || /\.[jt]sx$/.test(path) || (kind === 'unnamed' && shebangOf(text));
  }),
);

/** The SKILL.md and the Markdown files that an agent is led to, unparsed. */
export const reachedPagesOf = oncePer((skill: Skill): MarkdownFile[] => [
  skill,
  ...reachedDocumentsOf(skill).filter(hasText).map(markdownOf),
]);

export const scriptCallsOf = oncePer((skill: Skill): ScriptCall[] => {
  const byName = groupBy(scriptFilesOf(skill), ({ path }) => nameOf(path));
  if (byName.size === 0) return [];
  const namesScript = (text: string) => text.match(/[\w.-]+/g)?.some((word) => byName.has(word));
  return reachedPagesOf(skill)
    .filter(({ text }) => namesScript(text))
    .flatMap((page) =>
      commandsIn(page).flatMap(({ command, passage }): ScriptCall[] => {
        const words = unwrapped(command);
        const isDirect = !isRunner(words[0]);
        const at = isDirect ? 0 : scriptIndexIn(words);
        const word = words[at];
        const named = byName.get(nameOf(word?.text ?? ''));
        const script = word && named?.find((file) => isPathOf(skill, file, word.text, isDirect));
        if (!script) return [];
        const runner = isDirect ? undefined : words[0]?.text;
        const isRooted = /^(?:\.\/|[$~{<])/.test(word.text);
        const call = { script, page, word, runner, args: words.slice(at + 1), isRooted, passage };
        return runner || isCommandLine(call) ? [call] : [];
      }),
    );
});

/** Whether the skill runs or names a script that is there. */
export function usesScript(skill: Skill): boolean {
  const isScript = ({ path, exists }: Reference) => exists && fileKindOf(path) === 'script';
  return scriptCallsOf(skill).length > 0 || referencesOf(skill).some(isScript);
}

/** Whether the script is started with no interpreter. In "Run `scripts/a.py`" the agent may add one. */
export function isDirectCall({ runner, isRooted, passage }: ScriptCall): boolean {
  return !runner && (isRooted || !passage);
}

/** An option, a placeholder, a quoted text, a variable or a file, and not the words of a caption. */
const ARGUMENT = /^(?:--?\w|[<"'$[{\d]|[\w./~-]{1,200}[./]\w)/;
const LEAD_CHARACTERS = 80;
const LONGEST_PASSAGE = 4000;

/** Whether a path with no interpreter is a command, and not only a name in a list of files. */
function isCommandLine({ script, page, word, args, isRooted, passage }: ScriptCall): boolean {
  if (scriptRules().templates.test(script.relativePath)) return false;
  const first = args[0]?.source ?? '';
  // A path alone in a block that is not marked as shell may only say where the file is.
  const isMarked =
    word.text.startsWith('./') || rangeAt(page.outline.codeBlocks, word.line)?.language;
  if (!passage && !first && !isMarked) return false;
  if (!passage) return isRooted ? /^(?:$|--?\w|[\w<"'$[{./~])/.test(first) : ARGUMENT.test(first);
  if (args.length > 0) return true;
  const at = passage.text.length < LONGEST_PASSAGE ? passage.text.indexOf(`\`${word.source}`) : -1;
  const lead = passage.text.slice(Math.max(0, at - LEAD_CHARACTERS), Math.max(0, at)).trimEnd();
  return cuePatterns().run.test(lead) && (!isRooted || word.text.startsWith('./'));
}

function commandsIn(page: MarkdownFile): { command: ShellCommand; passage?: Passage }[] {
  const inBlocks = codeIn(page).flatMap(shellCommandsOf);
  const inline = page.outline.inlineCodes.flatMap(({ value, line, passage }) =>
    /[./]/.test(value) ? readShell(value, line).map((command) => ({ command, passage })) : [],
  );
  return [...inBlocks.map((command) => ({ command })), ...inline].sort(
    (left, right) => left.command.line - right.command.line,
  );
}

const OTHER_RUNNERS = /^(?:source|\.|py|npx|bunx|pnpm|poetry|pipx)$/;
const RUNNER_WORDS =
  /^(?:run|exec|-u|-B|-3|-[ex]+|-[qyA]|--(?:script|quiet|yes|no-[\w-]+|allow-.*|\w[\w-]*=.*))$/;
const RUNNER_OPTIONS = /^--(?:with|python|project|directory|env-file|import|extra)$/;

function isRunner(word: ShellWord | undefined): boolean {
  const text = word?.text ?? '';
  return isInterpreter(text) || OTHER_RUNNERS.test(text);
}

/** Past runners and the options of theirs that are known to run the file, unlike `-m` or `-n`. */
function scriptIndexIn(words: readonly ShellWord[]): number {
  return words.findIndex(
    (word, index) =>
      !isRunner(word) &&
      !RUNNER_WORDS.test(word.text) &&
      !RUNNER_OPTIONS.test(word.text) &&
      !RUNNER_OPTIONS.test(words[index - 1]?.text ?? ''),
  );
}

/** A variable or a placeholder that stands for the skill's folder. */
const SKILL_FOLDER = /^[$<{[].{0,40}(?:skill|basedir)[^/]{0,40}$/i;

function isPathOf(skill: Skill, { relativePath }: BundledFile, written: string, isDirect: boolean) {
  const path = posix.normalize(written);
  // The shell looks for a bare name on the PATH.
  if (isDirect && !written.includes('/')) return false;
  if (path === relativePath || (!isDirect && `scripts/${written}` === relativePath)) return true;
  if (!path.endsWith(`/${relativePath}`)) return false;
  const folder = path.slice(0, -relativePath.length - 1);
  return SKILL_FOLDER.test(folder) || [skill.folderName, skill.name].includes(nameOf(folder));
}
