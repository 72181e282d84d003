import * as z from 'zod';
declare const changeSchema: z.ZodObject<{
    title: z.ZodOptional<z.ZodString>;
    why: z.ZodOptional<z.ZodString>;
    dimension: z.ZodOptional<z.ZodString>;
    advice: z.ZodOptional<z.ZodOptional<z.ZodString>>;
    severity: z.ZodOptional<z.ZodEnum<{
        info: "info";
        error: "error";
        warning: "warning";
    }>>;
    cost: z.ZodOptional<z.ZodOptional<z.ZodNumber>>;
    per: z.ZodOptional<z.ZodOptional<z.ZodEnum<{
        skill: "skill";
        occurrence: "occurrence";
    }>>>;
    maxCost: z.ZodOptional<z.ZodOptional<z.ZodNumber>>;
    capDimension: z.ZodOptional<z.ZodOptional<z.ZodNumber>>;
    capTotal: z.ZodOptional<z.ZodOptional<z.ZodNumber>>;
    weight: z.ZodOptional<z.ZodNumber>;
    options: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodUnknown>>;
}, z.core.$strict>;
/** A user's rubric, given as changes to a built-in one. */
export declare const extensionSchema: z.ZodObject<{
    version: z.ZodDefault<z.ZodLiteral<1>>;
    extends: z.ZodString;
    id: z.ZodOptional<z.ZodString>;
    name: z.ZodOptional<z.ZodString>;
    about: z.ZodOptional<z.ZodString>;
    threshold: z.ZodOptional<z.ZodString>;
    dimensions: z.ZodDefault<z.ZodRecord<z.ZodString, z.ZodNumber>>;
    drop: z.ZodDefault<z.ZodArray<z.ZodString>>;
    criteria: z.ZodDefault<z.ZodRecord<z.ZodString, z.ZodObject<{
        title: z.ZodOptional<z.ZodString>;
        why: z.ZodOptional<z.ZodString>;
        dimension: z.ZodOptional<z.ZodString>;
        advice: z.ZodOptional<z.ZodOptional<z.ZodString>>;
        severity: z.ZodOptional<z.ZodEnum<{
            info: "info";
            error: "error";
            warning: "warning";
        }>>;
        cost: z.ZodOptional<z.ZodOptional<z.ZodNumber>>;
        per: z.ZodOptional<z.ZodOptional<z.ZodEnum<{
            skill: "skill";
            occurrence: "occurrence";
        }>>>;
        maxCost: z.ZodOptional<z.ZodOptional<z.ZodNumber>>;
        capDimension: z.ZodOptional<z.ZodOptional<z.ZodNumber>>;
        capTotal: z.ZodOptional<z.ZodOptional<z.ZodNumber>>;
        weight: z.ZodOptional<z.ZodNumber>;
        options: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodUnknown>>;
    }, z.core.$strict>>>;
    require: z.ZodDefault<z.ZodObject<{
        sections: z.ZodOptional<z.ZodArray<z.ZodUnion<readonly [z.ZodString, z.ZodArray<z.ZodString>]>>>;
        frontmatter: z.ZodOptional<z.ZodArray<z.ZodString>>;
    }, z.core.$strict>>;
    forbid: z.ZodDefault<z.ZodObject<{
        phrases: z.ZodOptional<z.ZodArray<z.ZodUnion<readonly [z.ZodString, z.ZodObject<{
            phrase: z.ZodString;
            use: z.ZodOptional<z.ZodString>;
            why: z.ZodOptional<z.ZodString>;
        }, z.core.$strict>]>>>;
    }, z.core.$strict>>;
    add: z.ZodDefault<z.ZodArray<z.ZodObject<{
        id: z.ZodString;
        dimension: z.ZodString;
        title: z.ZodString;
        why: z.ZodString;
        advice: z.ZodOptional<z.ZodString>;
        source: z.ZodOptional<z.ZodString>;
        method: z.ZodOptional<z.ZodString>;
        detector: z.ZodOptional<z.ZodString>;
        options: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodUnknown>>;
        question: z.ZodOptional<z.ZodString>;
        estimated: z.ZodOptional<z.ZodBoolean>;
        severity: z.ZodEnum<{
            info: "info";
            error: "error";
            warning: "warning";
        }>;
        cost: z.ZodOptional<z.ZodNumber>;
        per: z.ZodOptional<z.ZodEnum<{
            skill: "skill";
            occurrence: "occurrence";
        }>>;
        maxCost: z.ZodOptional<z.ZodNumber>;
        capDimension: z.ZodOptional<z.ZodNumber>;
        capTotal: z.ZodOptional<z.ZodNumber>;
        fatal: z.ZodOptional<z.ZodBoolean>;
        yieldsTo: z.ZodOptional<z.ZodArray<z.ZodString>>;
        translations: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodObject<{
            title: z.ZodString;
            why: z.ZodString;
            advice: z.ZodOptional<z.ZodString>;
            message: z.ZodString;
        }, z.core.$strict>>>;
    }, z.core.$strict>>>;
}, z.core.$strict>;
export type Extension = z.infer<typeof extensionSchema>;
export type Change = z.infer<typeof changeSchema>;
export {};
