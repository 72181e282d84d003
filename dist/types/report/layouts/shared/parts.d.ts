import type { Rubric } from '../../../rubric/rubric.js';
import type { DimensionScore, Finding, Scorecard } from '../../../rubric/scorecard.js';
import * as md from '../../markdown.js';
import type { SkillResult } from '../../report.js';
export declare function field(label: string, ...value: md.Inline[]): md.Blocks;
export declare function isBelow({ score, max }: DimensionScore, percent: number): boolean;
/** The meaning of the band that a dimension's points fall in. */
export declare function bandOf({ id, score }: DimensionScore, { dimensions }: Rubric): string | undefined;
export declare function meaningOf({ grade }: Scorecard, { grades }: Rubric): string;
/** What is wrong, where, and the text that it is about. */
export declare function stated(finding: Finding, skill: SkillResult): md.Inline;
/** One item for each finding, up to a few of each rule. */
export declare function findingList(findings: readonly Finding[], skill: SkillResult): md.Blocks;
/** What was waived or not assessed, and whose rubric it is. */
export declare function closing(card: Scorecard, rubric: Rubric, skill: SkillResult): md.Blocks;
