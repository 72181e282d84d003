import * as z from 'zod';
export declare const SEVERITIES: readonly ["error", "warning", "info"];
export type Severity = (typeof SEVERITIES)[number];
export declare const id: z.ZodString;
export declare const points: z.ZodNumber;
export declare const criterionSchema: z.ZodObject<{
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
}, z.core.$strict>;
declare const dimensionSchema: z.ZodObject<{
    id: z.ZodString;
    name: z.ZodString;
    max: z.ZodNumber;
    about: z.ZodOptional<z.ZodString>;
    question: z.ZodOptional<z.ZodString>;
    bands: z.ZodOptional<z.ZodArray<z.ZodObject<{
        min: z.ZodNumber;
        max: z.ZodNumber;
        meaning: z.ZodString;
    }, z.core.$strict>>>;
    translations: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodObject<{
        name: z.ZodString;
    }, z.core.$strict>>>;
}, z.core.$strict>;
export declare const rubricSchema: z.ZodObject<{
    version: z.ZodDefault<z.ZodLiteral<1>>;
    id: z.ZodString;
    name: z.ZodString;
    about: z.ZodOptional<z.ZodString>;
    credit: z.ZodOptional<z.ZodString>;
    scale: z.ZodNumber;
    decimals: z.ZodDefault<z.ZodInt>;
    threshold: z.ZodString;
    unassessed: z.ZodDefault<z.ZodEnum<{
        "left-out": "left-out";
        zero: "zero";
    }>>;
    grades: z.ZodArray<z.ZodObject<{
        name: z.ZodString;
        percent: z.ZodNumber;
        meaning: z.ZodOptional<z.ZodString>;
        translations: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodObject<{
            name: z.ZodString;
            meaning: z.ZodOptional<z.ZodString>;
        }, z.core.$strict>>>;
    }, z.core.$strict>>;
    severities: z.ZodDefault<z.ZodRecord<z.ZodEnum<{
        info: "info";
        error: "error";
        warning: "warning";
    }> & z.core.$partial, z.ZodObject<{
        label: z.ZodOptional<z.ZodString>;
        cost: z.ZodOptional<z.ZodNumber>;
        per: z.ZodOptional<z.ZodEnum<{
            skill: "skill";
            occurrence: "occurrence";
        }>>;
        maxCost: z.ZodOptional<z.ZodNumber>;
        capTotal: z.ZodOptional<z.ZodNumber>;
    }, z.core.$strict>>>;
    dimensions: z.ZodArray<z.ZodObject<{
        id: z.ZodString;
        name: z.ZodString;
        max: z.ZodNumber;
        about: z.ZodOptional<z.ZodString>;
        question: z.ZodOptional<z.ZodString>;
        bands: z.ZodOptional<z.ZodArray<z.ZodObject<{
            min: z.ZodNumber;
            max: z.ZodNumber;
            meaning: z.ZodString;
        }, z.core.$strict>>>;
        translations: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodObject<{
            name: z.ZodString;
        }, z.core.$strict>>>;
    }, z.core.$strict>>;
    criteria: z.ZodArray<z.ZodObject<{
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
    }, z.core.$strict>>;
    measures: z.ZodDefault<z.ZodRecord<z.ZodString, z.ZodRecord<z.ZodString, z.ZodUnknown>>>;
    layout: z.ZodOptional<z.ZodString>;
    report: z.ZodDefault<z.ZodRecord<z.ZodString, z.ZodUnknown>>;
    interpretations: z.ZodDefault<z.ZodArray<z.ZodString>>;
}, z.core.$strict>;
export type CriterionData = z.infer<typeof criterionSchema>;
export type Dimension = z.infer<typeof dimensionSchema>;
export type RubricData = z.infer<typeof rubricSchema>;
export {};
