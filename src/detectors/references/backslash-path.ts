import * as z from 'zod';
import { inFolder } from '../../util/paths.js';
import { quote } from '../../util/text.js';
import type { Skill } from '../../skill/skill.js';
import { bodyLinesWith, type BodyLine } from '../../analysis/body-lines.js';
import { WINDOWS_SHELLS } from '../../analysis/commands.js';
import { hasPhrase } from '../../analysis/language/phrases.js';
import { sentencesOf } from '../../analysis/language/terms.js';
import { lastStartingBy } from '../../analysis/lines.js';
import { isUsualFolder } from '../../analysis/references/path-kinds.js';
import { defineDetector, type Observation } from '../detector.js';

/** After a drive letter, or ending in a file name. A backslash elsewhere is usually an escape. */
const PATH =
  /\b[A-Z]:(?:\\[\w.-]{1,64}){1,12}|(?<![\w\\/:%$.}~-])(?:\.\\)?[\w-]{1,64}(?:\\[\w-]{1,64}){1,8}\.[a-zA-Z][a-zA-Z0-9]{0,4}\b/g;
/** As in `done\nnext.txt` or `a\b.c`. */
const LIKELY_ESCAPE = /^(?![A-Z]:)(?:.*\\n|\w\\|.*\\\w[\\.])/;
const WINDOWS_PROGRAM = /powershell|\.(?:exe|dll)\b/i;
const MOST_REPORTED = 500;

export const backslashPath = defineDetector({
  id: 'backslash-path',
  options: z.strictObject({
    /** Also reports paths to files that are not the skill's own, in prose and in shell commands. */
    anyPath: z.boolean().default(false),
  }),
  detect(skill, { anyPath }) {
    const reportsOthers = anyPath && !isAboutWindows(skill.description ?? '');
    const observations = bodyLinesWith(skill, /\\/).flatMap((place): Observation[] => {
      const { line, text, block } = place;
      if (WINDOWS_SHELLS.has(block?.language ?? '') || hasPhrase(text, 'windows-only')) return [];
      const mayBeOther = reportsOthers && isForAnySystem(skill, place);
      const isWrong = (path: string) =>
        isOwn(skill, path) || (mayBeOther && !LIKELY_ESCAPE.test(path));
      const paths = text.match(PATH)?.filter(isWrong) ?? [];
      const [path] = paths;
      if (!path || isOnlyShown(skill, text, path)) return [];
      const fixed = text.replace(PATH, (each) => (isWrong(each) ? forward(each) : each));
      // In code the backslash may be an escape, and cmd cannot run `scripts/build.bat`.
      const safe = !block && paths.every((each) => isBundled(skill, each) && !isAboutWindows(each));
      return [
        {
          message: `${quote(path)} uses backslashes. Write ${quote(forward(path))}.`,
          line,
          evidence: path,
          values: { path },
          fix: { line, endLine: line, text: fixed, safe },
        },
      ];
    });
    return observations.slice(0, MOST_REPORTED);
  },
});

function isAboutWindows(text: string): boolean {
  return hasPhrase(text, 'windows-only') || WINDOWS_PROGRAM.test(text);
}

/** Whether a line is prose or a Unix shell command, outside any section about Windows. */
function isForAnySystem({ outline }: Skill, { line, text, block }: BodyLine): boolean {
  if (block && !/^(?:ba|z)?sh$|^shell$/.test(block.language ?? '')) return false;
  const title = outline.sections[lastStartingBy(outline.sections, line)]?.title ?? '';
  return !isAboutWindows(`${title.slice(0, 200)} ${text}`);
}

/** Whether the line shows the path as a sample, as what not to write, or beside the right form. */
function isOnlyShown(skill: Skill, text: string, path: string): boolean {
  const sentence = sentencesOf(text).find((each) => each.includes(path)) ?? text;
  return (
    text.includes(forward(path)) ||
    hasPhrase(sentence, 'prohibition') ||
    (!isOwn(skill, path) && hasPhrase(sentence, 'illustration'))
  );
}

function forward(path: string): string {
  return path.replaceAll('\\', '/');
}

function isBundled(skill: Skill, path: string): boolean {
  return skill.exists(inFolder(skill.folder, forward(path).replace(/^\.\//, ''))) === true;
}

function isOwn(skill: Skill, path: string): boolean {
  const [folder = ''] = path.replace(/^\.\\/, '').split('\\', 1);
  return isUsualFolder(folder) || isBundled(skill, path);
}
