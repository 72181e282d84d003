import * as z from 'zod';
/** Every word of the report, in one language. */
export declare const labelsSchema: z.ZodObject<{
    title: z.ZodString;
    separator: z.ZodString;
    target: z.ZodString;
    score: z.ZodString;
    scoredAt: z.ZodString;
    dimensions: z.ZodString;
    columns: z.ZodArray<z.ZodString>;
    violations: z.ZodRecord<z.ZodEnum<{
        info: "info";
        error: "error";
        warning: "warning";
    }>, z.ZodString>;
    dimension: z.ZodString;
    evidence: z.ZodString;
    reason: z.ZodString;
    rewrite: z.ZodString;
    guidance: z.ZodString;
    line: z.ZodString;
    none: z.ZodString;
    absent: z.ZodString;
    deleted: z.ZodString;
    estimated: z.ZodString;
    estimate: z.ZodString;
    notAssessed: z.ZodString;
    provisional: z.ZodString;
    waived: z.ZodString;
    credit: z.ZodString;
}, z.core.$strict>;
export type Labels = z.infer<typeof labelsSchema>;
