import * as z from 'zod';
export declare const noOptions: z.ZodObject<{}, z.core.$strict>;
export declare const positiveInt: z.ZodInt;
export declare const fraction: z.ZodNumber;
