import * as z from 'zod';
import type { SectionMark } from '../../detectors/expertise/knowledge-ratio.js';
import type { Criterion } from '../../rubric/rubric.js';
import type { Dimension } from '../../rubric/schema.js';
import type { Scorecard } from '../../rubric/scorecard.js';
import type { Scored } from '../../rubric/verify-fixes.js';
import type { Skill } from '../../skill/skill.js';
import type { Request } from '../exchange.js';
/** What one rubric asks a model about one skill. */
interface Questions {
    criteria: Criterion[];
    dimensions: Dimension[];
    sections: SectionMark[];
}
declare const verdictShape: z.ZodObject<{
    findings: z.ZodArray<z.ZodObject<{
        quote: z.ZodString;
        message: z.ZodString;
    }, z.core.$strip>>;
    verdict: z.ZodPreprocess<z.ZodEnum<{
        "not-applicable": "not-applicable";
        pass: "pass";
        fail: "fail";
        unsure: "unsure";
    }>, unknown>;
}, z.core.$strip>;
declare const markShape: z.ZodObject<{
    quote: z.ZodString;
    reason: z.ZodString;
    points: z.ZodNumber;
}, z.core.$strip>;
export type Verdict = z.infer<typeof verdictShape>;
export type Mark = z.infer<typeof markShape>;
export interface Answers {
    criteria?: Record<string, Verdict>;
    sections?: Record<string, SectionMark['mark']>;
    dimensions?: Record<string, Mark>;
}
/** Undefined when the rubric leaves nothing about this skill to judgement. */
export declare function questionsOf(scored: Scored, card: Scorecard): Questions | undefined;
/** An object by id, not a list, so that the schema itself demands every answer once. */
export declare function answersShape({ criteria, dimensions, sections }: Questions): z.ZodType<Answers>;
/** A part of a shape with one answer for each id, or nothing when there are no ids. */
export declare function group(name: string, ids: readonly string[], each: z.ZodType): z.ZodRawShape;
/** The skill's path is left out, so a skill that only moves is not judged again. */
export declare function requestFor(scored: Scored, { criteria, dimensions, sections }: Questions): Request;
export declare function describeSkill({ text, files, hasFolder }: Skill): string;
export {};
