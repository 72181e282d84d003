import type { LineRange, Section } from '../../skill/markdown/outline.js';
import type { Skill } from '../../skill/skill.js';
import { oncePer, sum } from '../../util/collections.js';
import { lastStartingBy } from '../lines.js';
import { sectionsTitled } from '../sections.js';
import { emptinessOf } from './emptiness.js';
import { ratedPassagesOf, ratedSectionsOf, substanceOf } from './estimate.js';
import { scale } from './model.js';

/** Expert: a model would not know it. Activation: it might not think of it. Redundant: it would. */
export type KnowledgeMark = 'E' | 'A' | 'R';

interface MarkedSection {
  section: Section;
  /** Null where substance is not estimated. */
  mark: KnowledgeMark | null;
}

const BASICS = ['tutorial', 'standard-howto'];

/** A few lines are estimated less surely than a whole skill, so theirs is drawn towards its estimate. */
function inContext(skill: Skill, own: number | undefined): number | undefined {
  const whole = substanceOf(skill);
  if (!whole.assessed) return undefined;
  if (own === undefined || emptinessOf(skill)) return whole.estimate;
  const { skillShare } = scale().marks;
  return own * (1 - skillShare) + whole.estimate * skillShare;
}

/** The estimate for some lines of SKILL.md, from 1 to 10. A heading stands for its section. */
export function estimateOfLines(skill: Skill, { line, endLine }: LineRange): number | undefined {
  const all = ratedPassagesOf(skill);
  const first = Math.max(0, lastStartingBy(all, line));
  const source = all[first]?.source;
  const last = source?.section.line === line ? Math.max(endLine, source.section.endLine) : endLine;
  const rated = all
    .slice(first, lastStartingBy(all, last) + 1)
    .filter((each) => each.endLine >= line);
  const lengthOf = ({ words }: { words: number }) => Math.max(1, words);
  const weighed = sum(rated.map((each) => each.estimate * lengthOf(each)));
  return inContext(skill, rated.length > 0 ? weighed / sum(rated.map(lengthOf)) : undefined);
}

function markOf(estimate: number | undefined): KnowledgeMark | null {
  if (estimate === undefined) return null;
  const { redundantUnder, expertFrom } = scale().marks;
  if (estimate < redundantUnder) return 'R';
  return estimate < expertFrom ? 'A' : 'E';
}

/** Whether these lines read as what any agent knows. False where substance is not estimated. */
export function readsAsGeneric(skill: Skill, lines: LineRange): boolean {
  return markOf(estimateOfLines(skill, lines)) === 'R';
}

/** Whether the skill as a whole does. */
export function isGenericThroughout(skill: Skill): boolean {
  return markOf(inContext(skill, undefined)) === 'R';
}

/** Every section that holds anything. One that is headed as a lesson in basics is Redundant. */
export const markedSectionsOf = oncePer((skill: Skill): MarkedSection[] => {
  const teachesBasics = new Set(BASICS.flatMap((list) => sectionsTitled(skill, list)));
  const estimates = new Map(ratedSectionsOf(skill).map((each) => [each.section, each.estimate]));
  return skill.outline.sections
    .filter(({ passages, codeBlocks }) => passages.length + codeBlocks.length > 0)
    .map((section) => {
      const mark = markOf(inContext(skill, estimates.get(section)));
      return { section, mark: mark && teachesBasics.has(section) ? 'R' : mark };
    });
});
