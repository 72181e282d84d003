import * as z from 'zod';
export declare const list: z.ZodPreprocess<z.ZodArray<z.ZodString>, unknown>;
/** One glob or a list of them. Not split on commas, which globs contain. */
export declare const globs: z.ZodPreprocess<z.ZodArray<z.ZodString>, unknown>;
export declare const flag: z.ZodPreprocess<z.ZodBoolean, unknown>;
export declare const count: z.ZodPreprocess<z.ZodInt, unknown>;
/** A bare number gets as far as the rubric, whose error lists the grades. */
export declare const threshold: z.ZodPreprocess<z.ZodString, unknown>;
