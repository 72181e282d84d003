import * as z from 'zod';
export declare const pathsSchema: z.ZodObject<{
    version: z.ZodLiteral<1>;
    editionFolders: z.ZodPipe<z.ZodArray<z.ZodString>, z.ZodTransform<string, string[]>>;
    notForTheAgent: z.ZodObject<{
        files: z.ZodPipe<z.ZodArray<z.ZodString>, z.ZodTransform<string, string[]>>;
        folders: z.ZodPipe<z.ZodArray<z.ZodString>, z.ZodTransform<string, string[]>>;
    }, z.core.$strict>;
}, z.core.$strict>;
export declare function isEditionFolder(name: string): boolean;
export declare function isForTheAgent(relativePath: string): boolean;
