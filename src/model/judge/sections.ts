import {
  knowledgeRatio,
  ratioOf,
  type KnowledgeRatio,
  type SectionMark,
} from '../../detectors/guidance/knowledge-ratio.js';
import type { Scorecard } from '../../rubric/scorecard.js';
import { judgeRules } from '../prompts.js';

export const MARKS = ['E', 'A', 'R'] as const;

/** The sections of a rubric that shows an Expert:Activation:Redundant ratio. */
export function sectionsToMark({ measures }: Scorecard): SectionMark[] {
  const sections = (measures[knowledgeRatio.id] as KnowledgeRatio | undefined)?.sections ?? [];
  return sections.length <= judgeRules().limits.sections ? sections : [];
}

export function sectionId({ line }: SectionMark): string {
  return `line-${line}`;
}

/** The ratio again, from a model's marks in place of the estimated ones. */
export function markedRatio(
  estimated: readonly SectionMark[],
  marks: ReadonlyMap<string, Pick<SectionMark, 'mark'>>,
): Record<string, KnowledgeRatio> {
  if (marks.size === 0) return {};
  const sections = estimated.map((each) => ({
    ...each,
    mark: marks.get(sectionId(each))?.mark ?? each.mark,
  }));
  const isWhole = estimated.every((each) => marks.has(sectionId(each)));
  return { [knowledgeRatio.id]: { sections, ...ratioOf(sections), estimated: !isWhole } };
}
