// sh-syntax says whether shell code parses, but its tree stops at the outermost statements and it
// refuses fragments. So the words of commands are read here.
import { LIMITS } from '../../skill/limits.js';
import { oncePer } from '../../util/collections.js';
import { countNewlines } from '../../util/text.js';
import type { Code } from './code.js';

export interface ShellWord {
  /** Without quotes and escapes. Variables and substitutions stay as they were written. */
  text: string;
  /** As written. */
  source: string;
  line: number;
}

export interface ShellCommand {
  /** The program and its arguments, without redirections and keywords such as `if`. Empty for `A=b` alone. */
  words: ShellWord[];
  /** The `NAME=value` words before the program. */
  assignments: ShellWord[];
  line: number;
}

/**
 * The simple commands of shell code, those inside substitutions too, in the order in which they
 * start. It reads broken code and fragments as well as it can, and says nothing of their syntax.
 */
export const shellCommandsOf = oncePer(({ language, text, firstLine, block }: Code) =>
  language === 'shell' ? readShell(text, firstLine, { isExample: block !== undefined }) : [],
);

/** In an example, `<name>` is a word and not two redirections, and a `$ ` prompt is skipped. */
export function readShell(text: string, firstLine = 1, { isExample = true } = {}): ShellCommand[] {
  return new ShellReader(text, firstLine, isExample).read();
}

/** Programs that run the rest of their arguments as a command. */
const WRAPPERS = new Set(['sudo', 'env', 'exec', 'nohup', 'time', 'timeout', 'nice', 'xargs']);
const WRAPPER_ARGUMENT = /^(?:-|\w+=|\d+[smh]?$)/;

/** The program and its arguments, without wrappers such as `sudo -E` or `timeout 60`. */
export function unwrapped({ words }: ShellCommand): ShellWord[] {
  if (!WRAPPERS.has(words[0]?.text ?? '')) return words;
  const start = words.findIndex(({ text }) => !WRAPPERS.has(text) && !WRAPPER_ARGUMENT.test(text));
  return start < 0 ? [] : words.slice(start);
}

const KEYWORDS = new Set('if then elif else fi while until do done { } !'.split(' '));
const ASSIGNMENT = /^[a-z_]\w*(?:\[[^\]]*\])?\+?=/i;

// Each is matched at the reader's position.
const BLANKS = /(?:[ \t]|\\\n)+/y;
const COMMENT = /#[^\n]*/y;
const SEPARATOR = /;;&?|;&|&&|\|\||\|&?|[;\n()]|&(?!>)/y;
const REDIRECT = /\d{0,2}(?:<<<|<<-?|&>>?|>>|[<>]&|<>|>\||[<>](?!\())/y;
const EMPTY_PARENTHESES = /\([ \t]*\)/y;
const PLACEHOLDER = /<[\p{L}.][^<>\n]{0,80}(?<! |\s\d)>/uy;
const PLAIN = /[^\s;&|()<>'"`$\\]+/y;
const PLAIN_IN_QUOTES = /[^"`$\\]+/y;
const SINGLE_QUOTED = /'[^']*'/y;
const ESCAPED_QUOTED = /\$'(?:[^'\\]|\\[\s\S])*'?/y;
const ARITHMETIC = /\$?\(\((?:[^()]|\([^()]{0,200}\)){0,200}\)\)/y;
const PARAMETER = /\$\{[^{}`(\n]{0,200}\}/y;
const LINE = /[^\n]*\n?/y;

/** Reads shell code in one pass, and never fails. */
class ShellReader {
  private at = 0;
  private depth = 0;
  private readonly commands: ShellCommand[] = [];
  /** The words that end the here-documents which the current line opens. */
  private readonly hereDocumentEnds: string[] = [];

  constructor(
    private readonly text: string,
    private line: number,
    private readonly isExample: boolean,
  ) {}

  read(): ShellCommand[] {
    this.readList();
    return this.commands.filter(({ words, assignments }) => words.length + assignments.length > 0);
  }

  /** Reads commands up to `closer`, or to the end. */
  private readList(closer?: string): void {
    let [subshells, inPattern] = [0, false];

    while (this.at < this.text.length) {
      const command = this.readCommand(closer);
      const keyword = command.words[0]?.source;
      if (command.words.length > 0 && (inPattern || keyword === 'case')) {
        command.words = [];
        inPattern = keyword !== 'esac';
      }
      if (keyword === 'esac') command.words = [];

      const separator = this.take(SEPARATOR) ?? this.advance(1);
      if (separator === '\n') this.skipHereDocuments();
      else if (inPattern) inPattern = separator !== ')';
      else if (separator === closer && subshells === 0) break;
      else if (separator === '(') subshells++;
      else if (separator === ')') subshells = Math.max(0, subshells - 1);
      else if (/^;[;&]/.test(separator)) inPattern = true;
    }
  }

  private readCommand(closer: string | undefined): ShellCommand {
    const command: ShellCommand = { words: [], assignments: [], line: this.line };
    this.commands.push(command);
    for (;;) {
      this.take(BLANKS);
      this.take(COMMENT);
      if (this.skipRedirect(closer)) continue;
      const word = this.readWord(closer);
      if (!word.source) break;
      const isFirst = command.words.length === 0;
      if (isFirst && this.isSkipped(word)) continue;
      if (isFirst && ASSIGNMENT.test(word.source)) command.assignments.push(word);
      else command.words.push(word);

      if (word.source === '{' && command.words[0]?.source === 'function') command.words = [];
    }
    // A function's name is not a command where it is defined.
    if (this.peek(EMPTY_PARENTHESES)) command.words = [];
    return command;
  }

  private isSkipped({ source }: ShellWord): boolean {
    return KEYWORDS.has(source) || (this.isExample && source === '$');
  }

  private skipRedirect(closer: string | undefined): boolean {
    if (this.isExample && this.peek(PLACEHOLDER)) return false;
    const operator = this.take(REDIRECT)?.replace(/^\d+/, '');
    if (!operator) return false;
    this.take(BLANKS);
    const target = this.readWord(closer);
    if (operator === '<<' || operator === '<<-') this.hereDocumentEnds.push(target.text);
    return true;
  }

  private skipHereDocuments(): void {
    for (const end of this.hereDocumentEnds.splice(0)) {
      let line = this.take(LINE);
      while (line && line.trim() !== end) line = this.take(LINE);
    }
  }

  private readWord(closer: string | undefined): ShellWord {
    const { at: start, line } = this;
    let text = '';
    while (this.text[this.at] !== closer) {
      const part = this.readPart();
      if (part === undefined) break;
      text += part;
    }
    return { text, source: this.text.slice(start, this.at), line };
  }

  /** The text of the next part of a word, or undefined at its end. */
  private readPart(): string | undefined {
    const [char = '', next] = [this.text[this.at], this.text[this.at + 1]];
    if (char === '"') return this.readQuoted();
    if (char === "'") return this.take(SINGLE_QUOTED)?.slice(1, -1) ?? this.advance(1);
    if (char === '\\') return this.advance(2).slice(1).replace('\n', '');
    if (char === '$' && next === "'") return this.take(ESCAPED_QUOTED)?.slice(2, -1);
    if (char === '$' || char === '`') return this.readExpansion();
    if ((char === '<' || char === '>') && next === '(') return this.readExpansion();
    if (char === '<') return this.isExample ? this.take(PLACEHOLDER) : undefined;
    if (char !== '(') return this.take(PLAIN);
    const isArray = this.text[this.at - 1] === '=';
    return isArray ? this.readArray() : this.take(ARITHMETIC);
  }

  private readQuoted(): string {
    let text = '';
    this.advance(1);
    while (this.at < this.text.length && this.text[this.at] !== '"') {
      if (this.text[this.at] === '\\') text += this.advance(2).replace(/^\\(?:\n|(?=["$`\\]))/, '');
      else text += this.take(PLAIN_IN_QUOTES) ?? this.readExpansion();
    }
    this.advance(1);
    return text;
  }

  private readExpansion(): string {
    const start = this.at;
    if (this.take(PARAMETER) ?? this.take(ARITHMETIC)) return this.text.slice(start, this.at);
    const isBacktick = this.advance(1) === '`';
    if ((isBacktick || this.text[this.at] === '(') && this.depth < LIMITS.nesting) {
      if (!isBacktick) this.advance(1);
      this.depth++;
      this.readList(isBacktick ? '`' : ')');
      this.depth--;
    }
    return this.text.slice(start, this.at);
  }

  private readArray(): string {
    const start = this.at;
    this.advance(1);
    while (this.at < this.text.length && this.text[this.at] !== ')') {
      const isPart = this.text[this.at] !== '(' && !this.take(COMMENT);
      if (!isPart || this.readPart() === undefined) this.advance(1);
    }
    this.advance(1);
    return this.text.slice(start, this.at);
  }

  private peek(pattern: RegExp): string | undefined {
    pattern.lastIndex = this.at;
    return pattern.exec(this.text)?.[0];
  }

  private take(pattern: RegExp): string | undefined {
    const match = this.peek(pattern);
    return match ? this.advance(match.length) : undefined;
  }

  private advance(length: number): string {
    const passed = this.text.slice(this.at, this.at + length);
    this.at += passed.length;
    this.line += countNewlines(passed);
    return passed;
  }
}
