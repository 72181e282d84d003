import * as z from 'zod';
declare const text: z.ZodUnion<readonly [z.ZodString, z.ZodArray<z.ZodUnion<readonly [z.ZodString, z.ZodObject<{
    repeat: z.ZodString;
    times: z.ZodInt;
}, z.core.$strict>]>>]>;
declare const exampleSchema: z.ZodObject<{
    path: z.ZodOptional<z.ZodString>;
    name: z.ZodOptional<z.ZodString>;
    description: z.ZodOptional<z.ZodUnion<readonly [z.ZodString, z.ZodArray<z.ZodUnion<readonly [z.ZodString, z.ZodObject<{
        repeat: z.ZodString;
        times: z.ZodInt;
    }, z.core.$strict>]>>]>>;
    frontmatter: z.ZodOptional<z.ZodString>;
    body: z.ZodOptional<z.ZodUnion<readonly [z.ZodString, z.ZodArray<z.ZodUnion<readonly [z.ZodString, z.ZodObject<{
        repeat: z.ZodString;
        times: z.ZodInt;
    }, z.core.$strict>]>>]>>;
    file: z.ZodOptional<z.ZodUnion<readonly [z.ZodString, z.ZodArray<z.ZodUnion<readonly [z.ZodString, z.ZodObject<{
        repeat: z.ZodString;
        times: z.ZodInt;
    }, z.core.$strict>]>>]>>;
    files: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodUnion<readonly [z.ZodString, z.ZodArray<z.ZodUnion<readonly [z.ZodString, z.ZodObject<{
        repeat: z.ZodString;
        times: z.ZodInt;
    }, z.core.$strict>]>>]>>>;
    agents: z.ZodOptional<z.ZodArray<z.ZodString>>;
}, z.core.$strict>;
declare const examplesSchema: z.ZodRecord<z.ZodString, z.ZodObject<{
    failing: z.ZodObject<{
        path: z.ZodOptional<z.ZodString>;
        name: z.ZodOptional<z.ZodString>;
        description: z.ZodOptional<z.ZodUnion<readonly [z.ZodString, z.ZodArray<z.ZodUnion<readonly [z.ZodString, z.ZodObject<{
            repeat: z.ZodString;
            times: z.ZodInt;
        }, z.core.$strict>]>>]>>;
        frontmatter: z.ZodOptional<z.ZodString>;
        body: z.ZodOptional<z.ZodUnion<readonly [z.ZodString, z.ZodArray<z.ZodUnion<readonly [z.ZodString, z.ZodObject<{
            repeat: z.ZodString;
            times: z.ZodInt;
        }, z.core.$strict>]>>]>>;
        file: z.ZodOptional<z.ZodUnion<readonly [z.ZodString, z.ZodArray<z.ZodUnion<readonly [z.ZodString, z.ZodObject<{
            repeat: z.ZodString;
            times: z.ZodInt;
        }, z.core.$strict>]>>]>>;
        files: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodUnion<readonly [z.ZodString, z.ZodArray<z.ZodUnion<readonly [z.ZodString, z.ZodObject<{
            repeat: z.ZodString;
            times: z.ZodInt;
        }, z.core.$strict>]>>]>>>;
        agents: z.ZodOptional<z.ZodArray<z.ZodString>>;
    }, z.core.$strict>;
    passing: z.ZodObject<{
        path: z.ZodOptional<z.ZodString>;
        name: z.ZodOptional<z.ZodString>;
        description: z.ZodOptional<z.ZodUnion<readonly [z.ZodString, z.ZodArray<z.ZodUnion<readonly [z.ZodString, z.ZodObject<{
            repeat: z.ZodString;
            times: z.ZodInt;
        }, z.core.$strict>]>>]>>;
        frontmatter: z.ZodOptional<z.ZodString>;
        body: z.ZodOptional<z.ZodUnion<readonly [z.ZodString, z.ZodArray<z.ZodUnion<readonly [z.ZodString, z.ZodObject<{
            repeat: z.ZodString;
            times: z.ZodInt;
        }, z.core.$strict>]>>]>>;
        file: z.ZodOptional<z.ZodUnion<readonly [z.ZodString, z.ZodArray<z.ZodUnion<readonly [z.ZodString, z.ZodObject<{
            repeat: z.ZodString;
            times: z.ZodInt;
        }, z.core.$strict>]>>]>>;
        files: z.ZodOptional<z.ZodRecord<z.ZodString, z.ZodUnion<readonly [z.ZodString, z.ZodArray<z.ZodUnion<readonly [z.ZodString, z.ZodObject<{
            repeat: z.ZodString;
            times: z.ZodInt;
        }, z.core.$strict>]>>]>>>;
        agents: z.ZodOptional<z.ZodArray<z.ZodString>>;
    }, z.core.$strict>;
}, z.core.$strict>>;
/** A skill given by how it differs from a plain, sound one. */
export type Example = z.infer<typeof exampleSchema>;
export type ExampleText = z.infer<typeof text>;
/** Each rule's failing and passing example, which the docs show and the tests run. */
export declare function examplesOf(rubricId: string): z.infer<typeof examplesSchema>;
export {};
