import * as z from 'zod';
import { type Text } from './keywords.js';
export interface Credential {
    /** What it is, such as "GitHub token". */
    name: string;
    certain: boolean;
    /** Where it starts, with its public prefix or the name that it is assigned to. */
    start: number;
    secret: string;
    secretStart: number;
}
export declare const credentialsSchema: z.ZodObject<{
    version: z.ZodLiteral<1>;
    formats: z.ZodArray<z.ZodObject<{
        name: z.ZodString;
        certain: z.ZodDefault<z.ZodBoolean>;
        keywords: z.ZodArray<z.ZodString>;
        pattern: z.ZodString;
    }, z.core.$strict>>;
    placeholders: z.ZodArray<z.ZodString>;
}, z.core.$strict>;
/** The credentials in a text, in order. Placeholders and documented samples are left out. */
export declare const credentialsOf: (subject: Text) => Credential[];
