import type { SkillResult } from '../report/report.js';
/** Marks each of a skill's findings as new or already there, and says what else changed. */
export declare function compareWithBase(after: SkillResult, before: SkillResult | undefined): SkillResult;
