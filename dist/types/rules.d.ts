import type * as z from 'zod';
import { type YamlFile } from './yaml-file.js';
/** The names, without extension, of the YAML files in a folder of rules/. */
export declare function listRules(folder: string): string[];
/** Reads and checks a YAML file in rules/, named without its extension. */
export declare function loadRules<Data>(path: string, schema: z.ZodType<Data>): YamlFile<Data>;
/**
 * Where the bundle keeps a file read and checked, as JSON, so as to start faster. The name comes
 * from the text, so a file that has been edited since is read afresh.
 */
export declare function preparedPathOf(path: string, text?: string): string;
