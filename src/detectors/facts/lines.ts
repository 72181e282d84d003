import { oncePer } from '../../collections.js';
import type { Skill } from '../../skill/skill.js';

/** Where each line starts, and then where another would. */
const startsOf = oncePer(({ lines }: Skill) => {
  let start = 0;
  return [0].concat(lines.map((text) => (start += text.length + 1)));
});

/** Those lines of the SKILL.md, without the last one's ending. */
export function textOfLines(skill: Skill, line: number, endLine: number): string {
  const starts = startsOf(skill);
  return skill.text.slice(starts[line - 1], (starts[endLine] ?? Infinity) - 1);
}
