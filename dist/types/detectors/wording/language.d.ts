import * as z from 'zod';
export declare const languageSchema: z.ZodObject<{
    version: z.ZodLiteral<1>;
    name: z.ZodString;
    script: z.ZodString;
    distinctive: z.ZodOptional<z.ZodString>;
    spaced: z.ZodBoolean;
    lettersPerWord: z.ZodNumber;
    markers: z.ZodPipe<z.ZodDefault<z.ZodString>, z.ZodTransform<string[], string>>;
    foreignMarkers: z.ZodPipe<z.ZodDefault<z.ZodString>, z.ZodTransform<string[], string>>;
    endings: z.ZodPipe<z.ZodDefault<z.ZodString>, z.ZodTransform<string[], string>>;
    functionWords: z.ZodPipe<z.ZodDefault<z.ZodString>, z.ZodTransform<string[], string>>;
    genericWords: z.ZodPipe<z.ZodDefault<z.ZodString>, z.ZodTransform<string[], string>>;
    triggerSentence: z.ZodOptional<z.ZodObject<{
        template: z.ZodString;
        separator: z.ZodString;
        stop: z.ZodString;
    }, z.core.$strict>>;
    speakerOpening: z.ZodOptional<z.ZodString>;
    phrases: z.ZodRecord<z.ZodString, z.ZodArray<z.ZodString>>;
}, z.core.$strict>;
export interface Language extends z.infer<typeof languageSchema> {
    id: string;
}
/** Every file in rules/languages. */
export declare const languages: () => Language[];
