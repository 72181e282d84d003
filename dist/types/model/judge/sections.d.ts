import { type KnowledgeRatio, type SectionMark } from '../../detectors/expertise/knowledge-ratio.js';
import type { Scorecard } from '../../rubric/scorecard.js';
export declare const MARKS: readonly ["E", "A", "R"];
/** The sections of a rubric that shows an Expert:Activation:Redundant ratio. */
export declare function sectionsToMark({ measures }: Scorecard): SectionMark[];
export declare function sectionId({ line }: SectionMark): string;
/** The ratio again, from a model's marks in place of the estimated ones. */
export declare function markedRatio(estimated: readonly SectionMark[], marks: Record<string, SectionMark['mark']> | undefined): Record<string, KnowledgeRatio>;
