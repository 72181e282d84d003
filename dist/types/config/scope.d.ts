import * as z from 'zod';
import type { Settings } from './settings.js';
export declare const excludesSchema: z.ZodObject<{
    version: z.ZodLiteral<1>;
    folders: z.ZodArray<z.ZodString>;
}, z.core.$strict>;
/** Gives the reason why a skill is out of scope, or undefined when it is to be scored. */
export declare function scopeOf(settings: Settings): (path: string) => string | undefined;
