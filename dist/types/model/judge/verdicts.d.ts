import { type Assessment } from '../../rubric/assess.js';
import type { Scored } from '../../rubric/verify-fixes.js';
import type { Verdict } from './questions.js';
/** Told of each answer that is set aside, by the id that it answers and a clause that says why. */
export type Discard = (id: string, why: string) => void;
export declare const INVENTED_QUOTE = "its quote is not in the file";
/** The assessments with a model's verdicts in place. One that does not hold changes nothing. */
export declare function withVerdicts(scored: Scored, verdicts: Record<string, Verdict>, model: string, discard: Discard): Assessment[];
