import * as z from 'zod';
export declare const sectionList: z.ZodArray<z.ZodUnion<readonly [z.ZodString, z.ZodArray<z.ZodString>]>>;
export declare const requiredSections: import("../detector.js").Detector<{
    sections: (string | string[])[];
}>;
