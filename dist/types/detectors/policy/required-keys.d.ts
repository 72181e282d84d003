import * as z from 'zod';
export declare const keyList: z.ZodArray<z.ZodString>;
export declare const requiredKeys: import("../detector.js").Detector<{
    keys: string[];
}>;
