import * as z from 'zod';
export declare const DEFAULT_CONFIG_PATH = ".github/skill-scorecard.yml";
/** The config file's keys. The action's inputs and the command line's flags share their names. */
export declare const settingsSchema: z.ZodObject<{
    model: z.ZodOptional<z.ZodString>;
    'model-base-url': z.ZodOptional<z.ZodURL>;
    'model-gate': z.ZodDefault<z.ZodPreprocess<z.ZodBoolean, unknown>>;
    'model-forks': z.ZodDefault<z.ZodPreprocess<z.ZodBoolean, unknown>>;
    'model-cache': z.ZodOptional<z.ZodString>;
    'model-max-calls': z.ZodDefault<z.ZodPreprocess<z.ZodInt, unknown>>;
    'model-max-tokens': z.ZodDefault<z.ZodPreprocess<z.ZodInt, unknown>>;
    'model-max-output-tokens': z.ZodDefault<z.ZodPreprocess<z.ZodInt, unknown>>;
    'model-concurrency': z.ZodDefault<z.ZodPreprocess<z.ZodInt, unknown>>;
    'model-timeout': z.ZodDefault<z.ZodPreprocess<z.ZodInt, unknown>>;
    'model-release-dates': z.ZodDefault<z.ZodRecord<z.ZodString, z.ZodISODate>>;
    scenarios: z.ZodDefault<z.ZodPreprocess<z.ZodBoolean, unknown>>;
    'scenario-models': z.ZodDefault<z.ZodPipe<z.ZodPreprocess<z.ZodArray<z.ZodString>, unknown>, z.ZodArray<z.ZodString>>>;
    'scenario-grader': z.ZodOptional<z.ZodString>;
    'scenario-runs': z.ZodOptional<z.ZodPreprocess<z.ZodInt, unknown>>;
    'scenario-baseline': z.ZodDefault<z.ZodPreprocess<z.ZodBoolean, unknown>>;
    'min-pass-rate': z.ZodOptional<z.ZodString>;
    version: z.ZodDefault<z.ZodLiteral<1>>;
    rubric: z.ZodDefault<z.ZodPreprocess<z.ZodArray<z.ZodString>, unknown>>;
    threshold: z.ZodOptional<z.ZodPreprocess<z.ZodString, unknown>>;
    gate: z.ZodDefault<z.ZodEnum<{
        off: "off";
        threshold: "threshold";
        regressions: "regressions";
    }>>;
    language: z.ZodDefault<z.ZodEnum<{
        en: "en";
        zh: "zh";
    }>>;
    agents: z.ZodDefault<z.ZodPreprocess<z.ZodArray<z.ZodString>, unknown>>;
    include: z.ZodDefault<z.ZodPreprocess<z.ZodArray<z.ZodString>, unknown>>;
    exclude: z.ZodDefault<z.ZodPreprocess<z.ZodArray<z.ZodString>, unknown>>;
    'default-excludes': z.ZodDefault<z.ZodPreprocess<z.ZodBoolean, unknown>>;
    thresholds: z.ZodDefault<z.ZodArray<z.ZodObject<{
        path: z.ZodPreprocess<z.ZodArray<z.ZodString>, unknown>;
        threshold: z.ZodPreprocess<z.ZodString, unknown>;
    }, z.core.$strict>>>;
    rules: z.ZodDefault<z.ZodRecord<z.ZodString, z.ZodEnum<{
        info: "info";
        error: "error";
        off: "off";
        warning: "warning";
    }>>>;
    waivers: z.ZodDefault<z.ZodArray<z.ZodObject<{
        path: z.ZodPreprocess<z.ZodArray<z.ZodString>, unknown>;
        rule: z.ZodString;
        reason: z.ZodString;
    }, z.core.$strict>>>;
    'status-name': z.ZodDefault<z.ZodString>;
    comment: z.ZodDefault<z.ZodPreprocess<z.ZodBoolean, unknown>>;
    'check-run': z.ZodDefault<z.ZodPreprocess<z.ZodBoolean, unknown>>;
    'sarif-file': z.ZodOptional<z.ZodString>;
}, z.core.$strict>;
export type Settings = z.infer<typeof settingsSchema>;
