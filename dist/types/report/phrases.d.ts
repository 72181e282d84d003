import type { TokenCost } from '../detectors/facts/tokens.js';
import type { DimensionScore, Finding, Scorecard } from '../rubric/scorecard.js';
import type { LineEdit } from '../skill/edits.js';
import type { SkillResult } from './report.js';
type Graded = Pick<Scorecard, 'score' | 'max' | 'grade'>;
export declare const SEVERITY_NAMES: {
    readonly error: "Error";
    readonly warning: "Warning";
    readonly info: "Info";
};
export declare const SEVERITY_ICONS: {
    readonly error: "❌";
    readonly warning: "⚠️";
    readonly info: "ℹ️";
};
export declare function pointsOf({ score, max }: Graded): string;
/** Whether the grade says the points already, as "4 of 8" does. */
export declare function isGradeACount({ score, max, grade }: Graded): boolean;
/** "B (86/100)". */
export declare function gradeAndPoints(card: Graded): string;
export declare function dimensionPoints({ score, max, estimated }: DimensionScore): string;
export declare function assessedOf({ assessed, criteria }: Scorecard): string;
/** The criteria that were not assessed, by reason. */
export declare function unassessedOf({ notAssessed }: Scorecard): {
    reason: string;
    rules: string[];
}[];
export declare function tokensOf({ always, onTrigger, onDemand }: TokenCost): string;
export declare function linesOf({ line, endLine }: {
    line: number;
    endLine?: number;
}): string;
/** The bundled file that a finding is in, from the skill's folder. Undefined for the SKILL.md. */
export declare function bundledFileOf(skill: SkillResult, { path }: Finding): string | undefined;
/** What a fix does, as the words that come before its text. */
export declare function editOf(fix: LineEdit): string;
export interface Step {
    /** Can be 0: a fault that caps the total comes first even when it gains nothing by itself. */
    gain: number;
    /** For each rule to satisfy, its title and its findings. */
    changes: {
        title: string;
        findings: Finding[];
    }[];
}
/** A scorecard's improvements, in words. */
export declare function stepsOf({ improvements, findings }: Scorecard): Step[];
/** "+12", or with a unit "+12 points". A change that only lifts a cap is "Needed". */
export declare function gainOf({ gain }: Pick<Step, 'gain'>, unit?: string): string;
/** Says why, when the total is plainly less than its dimensions add up to. */
export declare function capOf({ score, max, dimensions, improvements }: Scorecard): string | undefined;
export declare function titleOf({ changes }: Step): string;
/** "1 error", "2 warnings" and "3 info", leaving out those of which there are none. */
export declare function countsOf(findings: readonly Finding[]): string[];
export {};
