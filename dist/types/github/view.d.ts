import type { SkillResult } from '../report/report.js';
import type { Finding } from '../rubric/scorecard.js';
import type { Assessment } from './assess.js';
import type { Run } from './run.js';
/** GitHub's limits, less room for a marker. */
declare const MOST_BYTES: {
    comment: number;
    checkRun: number;
    summary: number;
};
/** The scorecard of a change, or the ranking of an audit. */
export declare function renderView({ runner, target }: Run, { report, configuration, overriddenBy }: Assessment, place: keyof typeof MOST_BYTES, isInline?: (skill: SkillResult, finding: Finding) => boolean): string;
/** The view and then, in the room that is left, the reports of the rubrics that have their own. */
export declare function renderSummary(run: Run, assessment: Assessment): Promise<string>;
export {};
