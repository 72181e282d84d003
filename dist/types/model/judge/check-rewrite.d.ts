import type { Finding } from '../../rubric/scorecard.js';
import { type Scored } from '../../rubric/verify-fixes.js';
import type { Fix } from '../../skill/edits.js';
/**
 * One of the gravest of `findings` that a model's rewrite mends, or else a clause that says why the
 * rewrite is not offered. The detectors have the last word, so it is held to their score.
 */
export declare function checkRewrite(repeatable: Scored, fix: Fix, findings: readonly Finding[]): Finding | string;
