import * as z from 'zod';
export declare const phraseList: z.ZodArray<z.ZodUnion<readonly [z.ZodString, z.ZodObject<{
    phrase: z.ZodString;
    use: z.ZodOptional<z.ZodString>;
    why: z.ZodOptional<z.ZodString>;
}, z.core.$strict>]>>;
export declare const forbiddenPhrases: import("../detector.js").Detector<{
    phrases: {
        pattern: RegExp;
        phrase: string;
        use?: string | undefined;
        why?: string | undefined;
    }[];
}>;
