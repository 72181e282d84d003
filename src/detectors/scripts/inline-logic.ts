import * as z from 'zod';
import { quote } from '../../util/text.js';
import { defineDetector, notApplicable, UNKNOWN_LANGUAGE, type Observation } from '../detector.js';
import { isShell } from '../../analysis/commands.js';
import { fraction, positiveInt } from '../options.js';
import { bodyLanguage, findPhrases } from '../../analysis/language/prose.js';

const CONTROL_FLOW = /^[ \t]{0,12}(?:done|fi|esac)\b|^python3? (?:-c |- )?(?:<<|["']$)/m;

/** Logic that the agent types out again on every run. */
export const unscriptedLogic = defineDetector({
  id: 'unscripted-logic',
  options: z.strictObject({ leastLines: positiveInt }),
  detect(skill, { leastLines }) {
    const programs = skill.outline.codeBlocks
      .filter(
        (block) => block.language && isShell(block) && block.endLine - block.line > leastLines,
      )
      // A block with an interpreter line is a file to hand over, not commands to run.
      .filter(({ code }) => CONTROL_FLOW.test(code) && !code.includes('#!/'))
      .map(({ line, code }) => ({ line, count: linesOfLogic(code) }))
      .filter(({ count }) => count >= leastLines)
      .map(({ line, count }): Observation => ({
        message: `These ${count} lines of shell logic are typed out on every run. Bundle them in \`scripts/\`, and give the command.`,
        line,
        endLine: line + 2,
      }));
    if (skill.files.some(({ relativePath }) => relativePath.startsWith('scripts/')))
      return programs;
    if (!bodyLanguage(skill)) return programs.length > 0 ? programs : UNKNOWN_LANGUAGE;
    const orders = findPhrases(skill, 'write-a-script').map(({ text, line }): Observation => ({
      message: `${quote(text)} has the agent rebuild the logic on every run. Bundle it in \`scripts/\`, and give the command.`,
      line,
      evidence: text,
    }));
    return [...programs, ...orders];
  },
});

/** What `cat` prints from a here-document is text, not logic. */
function linesOfLogic(code: string): number {
  let count = 0;
  let endOfText: string | undefined;
  for (const line of code.split('\n')) {
    if (endOfText === undefined) {
      count++;
      endOfText = /\bcat [^<|]{0,80}<<-? ?["']?(\w{1,40})/.exec(line)?.[1];
    } else if (line.trim() === endOfText) endOfText = undefined;
  }
  return count;
}

const SHORTEST_LINE = 12;

/** A code block that repeats a script which the skill bundles. */
export const copiedScript = defineDetector({
  id: 'copied-script',
  options: z.strictObject({ leastLines: positiveInt, share: fraction }),
  detect(skill, { leastLines, share }) {
    const scripts = skill.files.filter(
      ({ relativePath, text }) => text && relativePath.startsWith('scripts/'),
    );
    if (scripts.length === 0) return notApplicable('The skill bundles no script.');
    const blocks = skill.outline.codeBlocks.filter(
      // Shell blocks repeat a script's usage notes, as they should.
      (block) => !isShell(block) && block.endLine - block.line > leastLines,
    );
    if (blocks.length === 0) return [];
    const holders = new Map(
      scripts.flatMap(({ relativePath, text = '' }) =>
        linesIn(text).map((line) => [line, relativePath]),
      ),
    );
    return blocks.flatMap(({ code, line }): Observation[] => {
      const lines = linesIn(code);
      const copied = lines.flatMap((each) => holders.get(each) ?? []);
      if (copied.length < Math.max(leastLines, lines.length * share)) return [];
      const script = quote(copied.at(-1) ?? '');
      const message = `This block repeats ${script}. Give the command that runs the script instead.`;
      return [{ message, line, endLine: line + 2, values: { script } }];
    });
  },
});

function linesIn(code: string): string[] {
  return code
    .split('\n')
    .map((line) => line.trim())
    .filter(({ length }) => length >= SHORTEST_LINE);
}
