import { anyCommandOf } from '../../analysis/commands.js';
import { excerptOf } from '../../analysis/excerpt.js';
import { checksOf } from '../../analysis/guidance/checks.js';
import { concretePitfallsOf } from '../../analysis/guidance/pitfalls.js';
import { passagesWith } from '../../analysis/language/prose.js';
import { sectionsTitled } from '../../analysis/sections.js';
import { stepsOf } from '../../analysis/steps.js';
import type { LineRange } from '../../skill/markdown/outline.js';
import type { Skill } from '../../skill/skill.js';
import { defineMeasure } from '../detector.js';

/** A fence, or a key whose value is a block, says nothing by itself. */
const OPENER = /^\s{0,8}(?:```|~~~|description: ?(?:[>|][+-]?)?$)/;

export interface Quotation {
  line: number;
  quote: string;
}

/** Prefers a sentence that asks for a check to an item or a command under a heading about checks. */
function clearestCheckOf(skill: Skill): LineRange | undefined {
  const checks = checksOf(skill);
  const orders = new Set<LineRange>(passagesWith(skill, 'check'));
  return (
    checks.find((each) => orders.has(each)) ?? checks.find((each) => 'text' in each) ?? checks[0]
  );
}

/** A line that shows each part of a skill at its best, for a report that quotes what it praises. */
export const bestLines = defineMeasure({
  id: 'best-lines',
  measure(skill): Record<string, Quotation> {
    const places = {
      frontmatter: skill.frontmatter.fields.get('description'),
      commands: stepsOf(skill).find(({ isExact }) => isExact) ?? anyCommandOf(skill),
      pitfalls: concretePitfallsOf(skill).find(({ hasRecovery }) => hasRecovery)?.passage,
      verification: clearestCheckOf(skill),
      structure: sectionsTitled(skill, 'overview-heading')[0],
    };
    return Object.fromEntries(
      Object.entries(places).flatMap(([part, place]) => {
        if (!place) return [];

        const opens = OPENER.test(skill.lines[place.line - 1] ?? '');
        const line = place.line + Number(opens);
        return [[part, { line, quote: excerptOf(skill, skill.lines[line - 1] ?? '') }]];
      }),
    );
  },
});
