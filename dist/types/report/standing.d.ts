import type { Rubric } from '../rubric/rubric.js';
import type { Severity } from '../rubric/schema.js';
import type { Finding, Scorecard } from '../rubric/scorecard.js';
import { type ModelMark, type Report, type SkillResult } from './report.js';
/** The gating rubric's findings, after any error that stops the skill loading and is not one. */
export declare const gatingFindings: (subject: SkillResult) => Finding[];
export declare function ofSeverity(findings: readonly Finding[], severity: Severity): Finding[];
/** Failures first, then the lowest scores. */
export declare function worstFirst(skills: readonly SkillResult[]): SkillResult[];
/** How many skills have each of the gating rubric's grades, best first. */
export declare function distributionOf({ skills }: Report, rubrics: readonly Rubric[]): {
    grade: string;
    count: number;
}[];
export declare function opinionOn({ opinion }: SkillResult, rubric: string): Scorecard | undefined;
/** What the model added to the repeatable findings, which its scorecards also hold. */
export declare function findingsByModel({ findings }: Scorecard): Finding[];
export declare function markOn({ measures }: Scorecard, dimension: string): ModelMark | undefined;
/** Why the model gave each dimension its points, as "D1: Knowledge Delta, 12/20: …". */
export declare function reasonsByModel(card: Scorecard): string[];
