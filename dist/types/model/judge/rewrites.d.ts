import * as z from 'zod';
import type { Assessment } from '../../rubric/assess.js';
import type { Finding } from '../../rubric/scorecard.js';
import { type Scored } from '../../rubric/verify-fixes.js';
import type { LineRange } from '../../skill/markdown/outline.js';
import type { Skill } from '../../skill/skill.js';
import type { Request } from '../exchange.js';
import type { Discard } from './verdicts.js';
/** Lines that have faults and no computed fix. */
export interface Target extends LineRange {
    id: string;
    text: string;
    /** Gravest first. */
    findings: Finding[];
}
interface Rewrites {
    description?: string;
    passages?: Record<string, string>;
}
/** The description first, then the passages with the gravest findings. */
export declare function targetsOf(skill: Skill, assessments: readonly Assessment[]): Target[];
export declare function rewritesShape(targets: readonly Target[]): z.ZodType<Rewrites>;
export declare function rewriteRequest(skill: Skill, targets: readonly Target[]): Request;
/** The findings that a rewrite mends, each beside its copy with the fix. */
export declare function mendedFindings(repeatable: Scored, targets: readonly Target[], { description, passages }: Rewrites, model: string, discard: Discard): Map<Finding, Finding>;
export {};
