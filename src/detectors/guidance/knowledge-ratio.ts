import { oncePer, sum } from '../../util/collections.js';
import type { Skill } from '../../skill/skill.js';
import { defineMeasure } from '../detector.js';
import { textOfLines } from '../../analysis/lines.js';
import { tokenCostOf } from '../../analysis/size.js';
import { excerptOf } from '../../analysis/excerpt.js';
import { markedSectionsOf, type KnowledgeMark } from '../../analysis/substance/marks.js';

export interface SectionMark {
  /** Empty for what stands before the first heading. */
  title: string;
  line: number;
  /** Null in a language whose substance is not estimated, until a model marks it. */
  mark: KnowledgeMark | null;
  tokens: number;
}

/** Whole percentages of the marked tokens. They add up to 100, or are all 0 if none is marked. */
export interface Ratio {
  expert: number;
  activation: number;
  redundant: number;
}

export interface KnowledgeRatio extends Ratio {
  sections: SectionMark[];
  /** False once a model has marked the sections. */
  estimated: boolean;
}

const MARKS = ['E', 'A', 'R'] as const;

export function ratioOf(sections: readonly Pick<SectionMark, 'mark' | 'tokens'>[]): Ratio {
  const total = sum(sections.map(({ mark, tokens }) => (mark ? tokens : 0)));
  const exact = MARKS.map((wanted) => {
    const own = sum(sections.map(({ mark, tokens }) => (mark === wanted ? tokens : 0)));
    return total > 0 ? (own * 100) / total : 0;
  });
  // The largest remainders get what rounding down leaves over.
  const spare = total > 0 ? 100 - sum(exact.map(Math.floor)) : 0;
  const raised = [0, 1, 2]
    .sort((left, right) => ((exact[right] ?? 0) % 1) - ((exact[left] ?? 0) % 1))
    .slice(0, spare);
  const [expert = 0, activation = 0, redundant = 0] = exact.map(
    (share, index) => Math.floor(share) + Number(raised.includes(index)),
  );
  return { expert, activation, redundant };
}

export const estimatedRatioOf = oncePer((skill: Skill): KnowledgeRatio => {
  // The body's tokens are shared out by length, which saves counting them all again.
  const perCharacter = tokenCostOf(skill).onTrigger / Math.max(1, skill.body.length);
  const sections = markedSectionsOf(skill).map(({ section: { title, line, endLine }, mark }) => {
    const characters = textOfLines(skill, line, endLine).length + 1;
    const tokens = Math.max(1, Math.round(characters * perCharacter));
    return { title: excerptOf(skill, title), line, mark, tokens };
  });
  return { sections, ...ratioOf(sections), estimated: true };
});

export const knowledgeRatio = defineMeasure({
  id: 'knowledge-ratio',
  measure: (skill) => estimatedRatioOf(skill),
});
