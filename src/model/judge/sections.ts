import { sum } from '../../collections.js';
import type { Scorecard } from '../../rubric/scorecard.js';
import { judgeRules } from '../wording.js';

const MEASURE = 'knowledge-ratio';

export const MARKS = ['E', 'A', 'R'] as const;

export interface MarkedSection {
  title: string;
  line: number;
  mark: (typeof MARKS)[number];
  tokens: number;
}

/** The sections of a rubric that shows an Expert:Activation:Redundant ratio. */
export function sectionsToMark({ measures }: Scorecard): MarkedSection[] {
  const { sections = [] } = (measures[MEASURE] ?? {}) as { sections?: MarkedSection[] };
  return sections.length <= judgeRules().limits.sections ? sections : [];
}

export function sectionId({ line }: MarkedSection): string {
  return `line-${line}`;
}

/** The ratio again, from a model's marks in place of the estimated ones. */
export function markedRatio(
  estimated: readonly MarkedSection[],
  marks: Record<string, MarkedSection['mark']> | undefined,
): Scorecard['measures'] {
  if (!marks) return {};
  const sections = estimated.map((each) => ({
    ...each,
    mark: marks[sectionId(each)] ?? each.mark,
  }));
  return { [MEASURE]: { sections, ...ratioOf(sections), estimated: false } };
}

function ratioOf(sections: readonly MarkedSection[]) {
  const tokensOf = (some: readonly MarkedSection[]) => sum(some.map(({ tokens }) => tokens));
  const share = (wanted: string) =>
    Math.round(
      (100 * tokensOf(sections.filter(({ mark }) => mark === wanted))) / tokensOf(sections),
    );
  return { expert: share('E'), activation: share('A'), redundant: share('R') };
}
