import { hash } from 'node:crypto';
import { extensionOf } from '../../skill/file-kinds.js';
import { LIMITS } from '../../skill/limits.js';
import { splitLines } from '../../skill/skill.js';
import { isTimeout, withinTime } from '../../util/time-limit.js';
import { diagnose, type Diagnostic } from '../../wasm.js';
import type { Code } from './code.js';
import { jsonFault, jsonLinesFault, yamlFault, type DataFault } from './data-syntax.js';
import { parseJavaScript } from './javascript.js';
import type { CodeLanguage } from './languages.js';

/** What a real parser says of some code. Lines count from the start of the code. */
interface SyntaxCheck {
  /** The first error. Later ones mostly follow from it. */
  fault?: DataFault;
  undefinedNames?: { name: string; line: number }[];
  /** Why there is no answer, as the end of a sentence. */
  failure?: string;
}

export type CheckedCode = SyntaxCheck & { code: Code };

/** No parser is started on a skill's code once this much time has gone into the rest of it. */
const MOST_TIME = 2 * LIMITS.parseTime;

const byCode = new WeakMap<Code, SyntaxCheck>();
/** Catalogues copy scripts from skill to skill, and a change leaves most as they were. */
const byContent = new Map<string, SyntaxCheck>();

/** Checks each piece of a skill's code. JavaScript and TypeScript need Babel to be loaded. */
export function checkSyntax(codes: readonly Code[]): CheckedCode[] {
  const deadline = performance.now() + MOST_TIME;
  return codes.map((code) => {
    const check =
      byCode.get(code) ??
      (performance.now() < deadline ? checkContent(code) : { failure: 'time had run out' });
    byCode.set(code, check);
    return { ...check, code };
  });
}

function checkContent(code: Code): SyntaxCheck {
  const key = `${code.language} ${extensionOf(code.path)} ${hash('sha256', code.text)}`;
  const check = byContent.get(key) ?? CHECKS[code.language](code);
  byContent.set(key, check);
  return check;
}

const CHECKS: Record<CodeLanguage, (code: Code) => SyntaxCheck> = {
  python: checkPython,
  shell: checkShell,
  javascript: checkJavaScript,
  typescript: checkJavaScript,
  json: (code) => checkData(code, isJsonLines(code) ? jsonLinesFault : jsonFault),
  yaml: (code) => checkData(code, yamlFault),
};

function checkPython({ text }: Code): SyntaxCheck {
  const diagnostics = diagnose('python', text, LIMITS.parseTime);
  if (!Array.isArray(diagnostics)) return { failure: `the parser ${diagnostics}` };
  const [first] = diagnostics;
  if (first && first.code !== 'F821') return { fault: faultOf(first, text) };
  const nameIn = (message: string) => message.split('`')[1] ?? '';
  return {
    undefinedNames: diagnostics.map(({ message, line }) => ({ name: nameIn(message), line })),
  };
}

/** Errors that Bash raises only if it runs the line, or where it is more lenient than the parser. */
const LEFT_TO_BASH =
  /arithmetic|expansion|parameter|expression|invalid (?:var|func)|`(?:\$?\(\(|\$\{|\$\[)`/;

function checkShell({ text }: Code): SyntaxCheck {
  const diagnostics = diagnose('shell', text, LIMITS.parseTime);
  if (!Array.isArray(diagnostics)) return { failure: `the parser ${diagnostics}` };
  const [first] = diagnostics;
  if (!first) return {};
  // Bash lets the bracket of `$(cat <<END` follow the closing word on its line.
  const endsInBracket = first.message.includes('here-document') && /^\w+\)"?$/m.test(text);
  if (LEFT_TO_BASH.test(first.message) || endsInBracket)
    return { failure: `the parser could not read line ${first.line}, which a shell may accept` };
  // A shell stops reading at `exit` or `exec`, so an archive or another language may follow.
  const isPayload = splitLines(text)
    .slice(0, first.line - 1)
    .some((line) => /^(?:exit\b|exec [^\d<>&{])/.test(line));
  return isPayload ? {} : { fault: faultOf(first, text) };
}

function checkJavaScript(code: Code): SyntaxCheck {
  const { error, failure } = parseJavaScript(code);
  if (failure) return { failure: `the parser ${failure}` };
  return error ? { fault: faultOf(error, code.text) } : {};
}

function checkData({ text }: Code, faultIn: (text: string) => DataFault | undefined): SyntaxCheck {
  try {
    const fault = withinTime(LIMITS.parseTime, () => faultIn(text));
    return fault ? { fault: { ...fault, ...faultOf(fault, text) } } : {};
  } catch (error) {
    return { failure: `the parser ${isTimeout(error) ? 'ran out of time' : 'failed'}` };
  }
}

function isJsonLines({ path }: Code): boolean {
  return ['jsonl', 'ndjson'].includes(extensionOf(path));
}

/** A parser that meets the end of the text names a line past the last. */
function faultOf({ message, line }: Omit<Diagnostic, 'code'>, text: string): DataFault {
  return { message, line: Math.min(line, splitLines(text.trimEnd()).length) };
}
