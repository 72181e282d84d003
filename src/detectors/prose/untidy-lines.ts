import { groupBy } from '../../util/collections.js';
import { asFix, type LineEdit } from '../../skill/edits.js';
import type { Skill } from '../../skill/skill.js';
import { plural } from '../../util/text.js';
import { defineDetector } from '../detector.js';
import { passagesWithWrappedCode } from '../../analysis/body-lines.js';

/** A longer suggestion would bury a few changed characters. */
const LONGEST_FIX = 12;

const endsInSpace = (text: string) => text.endsWith(' ') || text.endsWith('\t');

export const trailingWhitespace = defineDetector({
  id: 'trailing-whitespace',
  detect(skill) {
    const found: number[] = [];
    for (const { line, endLine } of skill.outline.passages) {
      for (let each = line; each <= endLine; each++) {
        const text = skill.lines[each - 1] ?? '';
        const isLineBreak = each < endLine && text.endsWith('  ');
        // Without the space, a last backslash would become a line break.
        if (endsInSpace(text) && !isLineBreak && !text.trimEnd().endsWith('\\')) found.push(each);
      }
    }
    if (found.length === 0) return [];
    const message = `White space trails ${plural(found.length, 'line')}, starting here. Remove it.`;
    const wrappedCode = passagesWithWrappedCode(skill).length > 0;
    const edit = editOf(skill, found, (text) => text.trimEnd());
    const fix = asFix(edit, !wrappedCode);
    return [{ message, line: found[0], identity: '', fix, values: { count: found.length } }];
  },
});

export const mixedBullets = defineDetector({
  id: 'mixed-bullets',
  detect(skill) {
    // Not `+`, which at the start of a wrapped line usually means "plus".
    const markerOn = (line: number) => skill.lines[line - 1]?.trimStart().charAt(0) ?? '';
    const lines = skill.outline.passages.flatMap(({ item }) =>
      item && !item.ordered && '-*'.includes(markerOn(item.line)) ? item.line : [],
    );
    const [usual, rare] = [...groupBy(lines, markerOn)].sort(([, a], [, b]) => b.length - a.length);
    if (!usual || !rare) return [];
    const values = { usual: usual[0], rare: rare[0] };
    const message = `This bullet is \`${values.rare}\`, where others are \`${values.usual}\`. Use one marker.`;
    const edit = editOf(skill, rare[1], (text) => text.replace(values.rare, values.usual));
    // A change of marker starts a new list, so one marker would join two that touch.
    const lists = skill.outline.passages.flatMap(({ item }) =>
      item && !item.ordered ? item.list : [],
    );
    const starts = new Set(lists.map(({ line }) => line));
    const touch = lists.some(({ endLine }) =>
      [1, 2, 3].some(
        (gap) =>
          starts.has(endLine + gap) &&
          skill.lines.slice(endLine, endLine + gap - 1).every((text) => !text.trim()),
      ),
    );
    const fix = asFix(edit, !touch);
    return [{ message, line: rare[1][0], identity: '', fix, values }];
  },
});

function editOf(
  skill: Skill,
  lines: number[],
  mend: (text: string) => string,
): LineEdit | undefined {
  const [line = 1, endLine = 1] = [lines[0], lines.at(-1)];
  if (endLine - line >= LONGEST_FIX) return undefined;
  const mended = skill.lines
    .slice(line - 1, endLine)
    .map((text, offset) => (lines.includes(line + offset) ? mend(text) : text));
  return { line, endLine, text: mended.join('\n') };
}
