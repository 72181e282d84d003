import * as z from 'zod';
import { hasPhrase } from '../../analysis/language/phrases.js';
import { isForClaudeCode } from '../../analysis/references/home.js';
import { lineFix } from '../../skill/edits.js';
import type { MarkdownFile } from '../../skill/markdown/file.js';
import type { Skill } from '../../skill/skill.js';
import { memoised } from '../../util/collections.js';
import { inFolder } from '../../util/paths.js';
import { quote } from '../../util/text.js';
import { defineDetector, type Observation } from '../detector.js';
import { inCheckedFiles } from '../each-file.js';

/** A variable that starts a path. It captures the name, and the rest of the path. */
const AT_START_OF_PATH = /\$\{?([A-Z][A-Z_]{4,40})\}?(?="?\/([\w./-]{0,200}))/g;
const MOST_IN_A_FILE = 200;

export const unsetVariable = defineDetector({
  id: 'unset-variable',
  options: z.strictObject({
    /** Each variable that an agent sets, with the names that are written by mistake for it. */
    mistaken: z.record(z.string(), z.array(z.string())),
  }),
  detect(skill, { mistaken }) {
    const real = new Map(
      Object.entries(mistaken).flatMap(([name, wrong]) => wrong.map((each) => [each, name])),
    );
    const state = memoised((name: string) => (isExplained(skill, name) ? 'explained' : 'unset'));
    const isUnset = (name: string, path: string) =>
      real.has(name) &&
      state(name) === 'unset' &&
      // A name that claims no agent may be the user's own, unless it leads to the skill's files.
      (name.startsWith('CLAUDE_') ||
        (isForClaudeCode(skill) && skill.exists(inFolder(skill.folder, path)) === true));
    const observe = (text: string, line: number, isMain: boolean): Observation | [] => {
      const uses = [...text.matchAll(AT_START_OF_PATH)];
      const [written, name = ''] =
        uses.find(([, each = '', path = '']) => isUnset(each, path)) ?? [];
      // An agent fills in variables when it loads the SKILL.md, and in no file that it reads later.
      if (!written || !(isMain || name.startsWith('CLAUDE_'))) return [];
      if (hasPhrase(text, 'prohibition')) return [];
      const wanted = `\${${real.get(name) ?? ''}}`;
      const fixed = text.replace(AT_START_OF_PATH, (all, each) => (each === name ? wanted : all));
      const remedy = isMain ? `Write ${quote(wanted)}.` : "Write the path from the skill's folder.";
      const message = `No agent sets ${quote(written)}, so this path starts at the root of the disk. ${remedy}`;
      const fix = isMain ? lineFix(line, fixed) : undefined;
      return { message, line, evidence: written, fix, cause: name };
    };
    const observeFile = (file: MarkdownFile) =>
      file.lines
        .flatMap((text, index) => observe(text, index + 1, file === skill))
        .slice(0, MOST_IN_A_FILE);
    return inCheckedFiles(skill, observeFile, /\$\{?[A-Z]/);
  },
});

/** Whether the skill ever names the variable other than in a path: to set it, or to say what it is. */
function isExplained(skill: Skill, name: string): boolean {
  const byItself = new RegExp(`(?<![A-Z_])${name}(?![A-Z_]|\\}?"?/)`);
  return (
    byItself.test(skill.text) || skill.files.some(({ text = '' }) => text.includes(`${name}=`))
  );
}
