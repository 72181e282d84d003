import { markdownOf, outlineThroughTags } from '../../skill/markdown/file.js';
import type { InlineSpan } from '../../skill/markdown/outline.js';
import type { Skill, TextFile } from '../../skill/skill.js';
import { groupBy, oncePer } from '../../util/collections.js';
import { isMarkdown } from '../../util/paths.js';
import { lineNumbered } from '../safety/lines.js';
import { isToBeRun } from '../safety/mention.js';
import { programsIn, type Code } from '../scripts/code.js';
import { languageRunBy } from '../scripts/languages.js';
import { stringLiteralsOf } from '../scripts/literals.js';
import { readShell, shellCommandsOf, unwrapped, type ShellCommand } from '../scripts/shell.js';
import { hooksOf, loadCommandsOf, type Hook } from './declared.js';
import { workingFilesOf } from './files.js';
import { serversIn } from './servers.js';
import { capabilityRules } from './vocabulary.js';

/** A command that a skill gives, wherever it is written. */
export interface GivenCommand {
  /** The program and its arguments, without quotes, and without wrappers such as `sudo`. */
  words: string[];
  /** The same, on one line and cut to a length that any pattern can search. */
  text: string;
  shell: ShellCommand;
  file: TextFile;
  line: number;
  /** `script` is anything that is certain to be run: a script, a hook, a command run at load. */
  origin: 'script' | 'block' | InlineSpan;
}

const LONGEST_TEXT = 400;
const LONGEST_LINE = 4000;
/** Commands in the string after `sh -c` are read, to this depth. */
const MOST_NESTED = 2;
const ASSIGNMENT = /^\$?(\w+)=(?:\$\{\w+:?[-=])?["']?(.*)/s;
const MAY_SPAWN = /subprocess|os\.system|popen|child_process|execa|Bun\.spawn/;

/** Every command in a skill's hooks, scripts, code blocks and inline code. See also `isMeantToRun`. */
export const givenCommandsOf = oncePer((skill: Skill): GivenCommand[] => {
  const atLoad = loadCommandsOf(skill).flatMap(({ value, line }) => readShell(value, line));
  return [
    ...hooksOf(skill).flatMap((hook) => commandsOfHook(skill, hook)),
    ...toGivenCommands(atLoad, skill, 'script'),
    ...workingFilesOf(skill).flatMap(commandsInFile),
  ];
});

export const commandsByFile = oncePer((skill: Skill) =>
  groupBy(givenCommandsOf(skill), ({ file }) => file),
);

export function commandsOfHook(skill: Skill, { action, text, line }: Hook): GivenCommand[] {
  return action === 'command' ? toGivenCommands(readShell(text, line), skill, 'script') : [];
}

/** Whether a command is there to be run, and is not forbidden or shown as a bad example. */
export function isMeantToRun({ file, line, words: [program = ''], origin, text }: GivenCommand) {
  if (origin === 'script') return true;
  const written = lineNumbered(file, line);
  if (!written) return true;
  const whole = typeof origin === 'string' ? text : origin.value;
  const searched = written.text.slice(0, LONGEST_LINE);
  const column = searched.indexOf(searched.includes(whole) ? whole : program);
  const start = written.start + Math.max(0, column);
  return isToBeRun(file, { start, end: start + whole.length });
}

/** The variables that a command sets. Of `A=${A:-b}`, the value is the default. */
export function assignmentsOf({ shell, words }: GivenCommand): { name: string; value: string }[] {
  const declared = /^(?:export|local|readonly|declare)$/.test(words[0] ?? '') ? words : [];
  // PowerShell puts spaces around the sign.
  const spaced = words[1] === '=' ? [words.slice(0, 3).join('')] : [];
  return [...shell.assignments.map(({ text }) => text), ...declared, ...spaced].flatMap((text) => {
    const [, name, value = ''] = ASSIGNMENT.exec(text) ?? [];
    return name ? { name, value } : [];
  });
}

function commandsInFile(file: TextFile): GivenCommand[] {
  const inCode = programsIn(file).flatMap((code) => {
    const started = serversIn(code).flatMap(({ command, line }) =>
      command ? readShell(commandLineOf(command), line) : [],
    );
    const commands = [...shellCommandsOf(code), ...spawnedBy(code), ...started];
    return toGivenCommands(commands, file, code.block ? 'block' : 'script');
  });
  const spans = isMarkdown(file.path) ? outlineThroughTags(markdownOf(file)).inlineCodes : [];
  const inline = spans
    .filter(({ value }) => / |:\/\//.test(value))
    .flatMap((span) => toGivenCommands(readShell(span.value, span.line), file, span));
  return [...inCode, ...inline];
}

/** The commands that Python or JavaScript starts, as far as their words are written out. */
function spawnedBy(code: Code): ShellCommand[] {
  if (!MAY_SPAWN.test(code.text)) return [];
  const literals = stringLiteralsOf(code).filter(
    ({ call, key, isOperand }) =>
      call && !key && !isOperand && capabilityRules().spawningCalls.test(call.name),
  );
  return [...groupBy(literals, ({ call }) => call).values()].flatMap((own) => {
    const words = own.map(({ text }) => text);
    // `sys.executable` is no string, so `-m pip` would have no program.
    if (words[0] === '-m') words.unshift('python');
    const text = words[0]?.includes(' ') ? words[0] : commandLineOf(words);
    return readShell(text, own[0]?.line, { isExample: false });
  });
}

function commandLineOf(words: readonly string[]): string {
  return words.map((word) => `"${word.replace(/["\\`$]/g, '\\$&')}"`).join(' ');
}

/** Each command without its wrappers, followed by those that it runs through `sh -c`. */
function toGivenCommands(
  commands: readonly ShellCommand[],
  file: TextFile,
  origin: GivenCommand['origin'],
  depth = 0,
): GivenCommand[] {
  return commands.flatMap((shell) => {
    const words = unwrapped(shell).map(({ text }) => text);
    const text = words.join(' ').slice(0, LONGEST_TEXT);
    const [program = '', flag = '', script] = words;
    const isNested = languageRunBy(program) === 'shell' && /^-\w*c$/.test(flag);
    const nested = isNested && script && depth < MOST_NESTED ? readShell(script, shell.line) : [];
    // PowerShell writes `$reply = Invoke-RestMethod ...`.
    const assigned = flag === '=' && depth === 0 ? [{ ...shell, words: shell.words.slice(2) }] : [];
    const inner = toGivenCommands([...assigned, ...nested], file, origin, depth + 1);
    return [{ words, text, shell, file, line: shell.line, origin }, ...inner];
  });
}
