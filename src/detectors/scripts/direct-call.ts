import * as z from 'zod';
import {
  isDirectCall,
  reachedPagesOf,
  scriptCallsOf,
  type ScriptCall,
  type ScriptFile,
} from '../../analysis/scripts/calls.js';
import { languageOfFile, shebangOf } from '../../analysis/scripts/languages.js';
import type { Fix } from '../../skill/edits.js';
import { groupBy } from '../../util/collections.js';
import { nameOf } from '../../util/paths.js';
import { quote } from '../../util/text.js';
import { defineDetector, notApplicable, type Observation } from '../detector.js';

const INTERPRETERS: Partial<Record<string, string>> = {
  python: 'python3',
  shell: 'bash',
  javascript: 'node',
};
/** One suggestion mends all the calls of a script, if they stand this close together. */
const MOST_LINES_FIXED = 30;

export const directCall = defineDetector({
  id: 'direct-call',
  options: z.strictObject({
    certain: z
      .boolean()
      .describe(
        'Whether the SKILL.md itself gives the command, from `./` or a variable, and never with an interpreter.',
      ),
  }),
  detect(skill, { certain }) {
    if (scriptCallsOf(skill).length === 0) return notApplicable('No bundled script is called.');
    const direct = scriptCallsOf(skill).filter(isDirectCall);
    // Where the SKILL.md also shows a call that works, the agent can start the script.
    const interpreted = new Set(
      scriptCallsOf(skill).flatMap((call) =>
        call.page === skill && !isDirectCall(call) ? call.script : [],
      ),
    );
    const setsRunBit = reachedPagesOf(skill).some(({ text }) => text.includes('chmod '));
    return [...groupBy(direct, ({ script }) => script)].flatMap(([script, calls]) => {
      const plainest = calls.find(({ page, isRooted }) => page === skill && isRooted);
      const call = plainest ?? calls[0];
      const problem = problemOf(script, setsRunBit);
      const isWanted = (plainest !== undefined && !interpreted.has(script)) === certain;
      return call && problem && isWanted ? observationOf(call, calls, problem) : [];
    });
  },
});

function problemOf(script: ScriptFile, setsRunBit: boolean): string | undefined {
  const language = languageOfFile(script);
  if (!shebangOf(script.text) && language !== 'shell') {
    // Windows runs its own kinds of script by their extension.
    return language && 'has no `#!` line, so the shell tries to read it as its own. Add one';
  }
  if (script.executable !== false || setsRunBit) return undefined;
  const remedy = quote(`git add --chmod=+x ${script.path}`, 300);
  return `has no run bit, so the shell answers "Permission denied". Run ${remedy}`;
}

function observationOf(call: ScriptCall, calls: ScriptCall[], problem: string): Observation {
  const { script, page, word } = call;
  const interpreter = interpreterOf(script);
  const where = calls.length > 1 ? `each of its ${calls.length} calls` : 'it';
  const alternative = `put ${interpreter ? quote(interpreter) : 'its interpreter'} before ${where}`;
  return {
    path: page.path,
    line: word.line,
    message: `${quote(nameOf(script.path))} is called directly but ${problem}, or ${alternative}.`,
    identity: script.relativePath,
    ...(shebangOf(script.text) && { cause: 'run bit' }),
    fix: interpreter ? fixOf(call, calls, interpreter) : undefined,
  };
}

function interpreterOf(script: ScriptFile): string | undefined {
  const interpreter =
    shebangOf(script.text)?.join(' ') ?? INTERPRETERS[languageOfFile(script) ?? ''];
  return /^[\w .=-]{1,80}$/.test(interpreter ?? '') ? interpreter : undefined;
}

function fixOf(
  { page }: ScriptCall,
  calls: readonly ScriptCall[],
  interpreter: string,
): Fix | undefined {
  const [line = 0, endLine = 0] = [calls[0]?.word.line, calls.at(-1)?.word.line];
  if (calls.some((call) => call.page !== page) || endLine - line >= MOST_LINES_FIXED)
    return undefined;
  const lines = page.lines.slice(line - 1, endLine);
  for (const { word } of calls) {
    const parts = lines[word.line - line]?.split(word.source);
    if (parts?.length !== 2) return undefined;
    lines[word.line - line] = parts.join(`${interpreter} ${word.source}`);
  }
  return { line, endLine, text: lines.join('\n'), safe: false };
}
