import * as z from 'zod';
declare const PROVIDERS: readonly ["anthropic", "openai", "google", "openai-compatible"];
export type Provider = (typeof PROVIDERS)[number];
/** A key is never among these: it comes from the action's input or from the environment. */
export declare const modelSettings: {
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
};
export {};
