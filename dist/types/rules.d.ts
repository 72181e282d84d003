import type * as z from 'zod';
import { type YamlFile } from './yaml-file.js';
/** The names, without extension, of the YAML files in a folder of rules/. */
export declare function listRules(folder: string): string[];
/** Reads and checks a YAML file in rules/, named without its extension. */
export declare function loadRules<Data>(path: string, schema: z.ZodType<Data>): YamlFile<Data>;
